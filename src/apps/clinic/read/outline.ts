/** What the code declares and what it leaves to others. */
import type { AnyNode, Function as FunctionNode, Pattern } from 'acorn';
import type { Callable, Need } from '../sandbox/trial.ts';
import {
  declaredBy,
  firstName,
  isFunction,
  lastName,
  namesIn,
  nodesIn,
  targetOf,
} from './syntax.ts';

/** The name given to an anonymous default export, and to statements that are in no function. */
export const UNNAMED = '$unnamed';

export interface Routine extends Callable {
  /** Something else in the code mentions it. */
  used: boolean;
  /** It starts a timer or asks for a frame, itself or through another. */
  schedules: boolean;
  /** It reads a pointer or keyboard event. */
  handlesEvent: boolean;
  usesThis: boolean;
}

interface Outline {
  free: Need[];
  fields: string[];
  routines: Routine[];
  /** Every name and short string in the code. */
  words: Set<string>;
}

/** How `nodes` use each name, as a variable or as a field. */
export function usesIn(nodes: AnyNode[]): (name: string) => Need {
  const uses = new Map<string, Need>();
  const of = (name: string) => {
    const need = uses.get(name) ?? { name, fields: [], written: false, listed: false };
    uses.set(name, need);
    return need;
  };
  for (const node of nodes) {
    const target = targetOf(node);
    if (target?.type === 'MemberExpression') of(firstName(target)).written = true;
    if (node.type === 'ForOfStatement') of(lastName(node.right)).listed = true;
    if (node.type === 'VariableDeclarator' && node.id.type === 'ObjectPattern')
      of(lastName(node.init)).fields.push(...keysIn(node.id));
    if (node.type !== 'MemberExpression') continue;
    const [need, field] = [of(lastName(node.object)), lastName(node)];
    if (node.computed || /^(forEach|map)$/.test(field)) need.listed = true;
    else if (!need.fields.includes(field)) need.fields.push(field);
  }
  return of;
}

const keysIn = (node: AnyNode): string[] =>
  node.type === 'ObjectPattern'
    ? node.properties.flatMap((each) => ('key' in each ? [lastName(each.key)] : []))
    : [];

function needsOf({ params, body }: FunctionNode): Need[] {
  const useOf = usesIn(nodesIn(body));
  const needOf = (param: Pattern): Need =>
    param.type === 'Identifier'
      ? useOf(param.name)
      : { name: '', fields: keysIn(param), written: false, listed: param.type === 'ArrayPattern' };
  // A parameter with a default needs nothing, unless it is the time step.
  return params.map((param) => {
    if (param.type !== 'AssignmentPattern') return needOf(param);
    if (/^(dt|delta)/.test(lastName(param.left))) return needOf(param.left);
    return { name: '', fields: [], written: false, listed: false, hasDefault: true };
  });
}

type Found = { name: string; owner?: string; node: FunctionNode };

function functionsIn(node: AnyNode | null | undefined, name = UNNAMED, owner?: string): Found[] {
  if (!node) return [];
  const own = declaredBy(node)[0] ?? name;
  if (isFunction(node))
    return [{ name: node.type === 'FunctionDeclaration' ? own : name, owner, node }];
  switch (node.type) {
    case 'ExportNamedDeclaration':
    case 'ExportDefaultDeclaration':
      return functionsIn(node.declaration);
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id, init }) => functionsIn(init, lastName(id)));
    case 'ClassDeclaration':
    case 'ClassExpression':
      return node.body.body.flatMap((member) =>
        'key' in member && !member.static && !('kind' in member && /et$/.test(member.kind))
          ? functionsIn(member.value, lastName(member.key), own)
          : [],
      );
    case 'ObjectExpression':
      return owner
        ? []
        : node.properties.flatMap((each) =>
            'key' in each && each.kind === 'init'
              ? functionsIn(each.value, lastName(each.key), name)
              : [],
          );
    case 'ExpressionStatement': {
      const { expression } = node;
      if (expression.type !== 'AssignmentExpression') return [];
      const [first, last] = [firstName(expression.left), lastName(expression.left)];
      if (/^(window|document)$/.test(first) || /^on[a-z]+$/.test(last)) return [];
      if (last === 'prototype') return functionsIn(expression.right, first);
      return functionsIn(expression.right, last, first === last ? undefined : first);
    }
    default:
      return [];
  }
}

/** The methods that a constructor function gives to `this`. */
const methodsMadeBy = ({ name, owner, node }: Found): Found[] =>
  owner || !/^[A-Z]/.test(name) || node.body.type !== 'BlockStatement'
    ? []
    : node.body.body
        .flatMap((each) => functionsIn(each))
        .flatMap((each) => (each.owner === 'this' ? [{ ...each, owner: name }] : []));

function routinesIn(statements: AnyNode[], nodes: AnyNode[], markup: string): Routine[] {
  const found = statements
    .flatMap((each) => functionsIn(each))
    .flatMap((each) => [each, ...methodsMadeBy(each)]);
  const assigned = new Set(nodes.map((node) => ('id' in node ? node.id : targetOf(node))));
  const mentions = (within: AnyNode[]) =>
    within
      .filter((node) => !assigned.has(node))
      .map(lastName)
      .filter(Boolean);
  const inside = new Map(found.map((each) => [each, mentions(nodesIn(each.node))]));
  const counts = new Map<string, number>();
  for (const name of mentions(nodes)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const schedulers = new Set([
    'requestAnimationFrame',
    'requestAnimFrame',
    'setInterval',
    'setTimeout',
  ]);
  for (let size = 0; size < schedulers.size;) {
    size = schedulers.size;
    for (const [{ name }, words] of inside)
      if (words.some((word) => schedulers.has(word))) schedulers.add(name);
  }
  const makerOf = (owner?: string) =>
    found.find((each) =>
      each.owner ? each.owner === owner && each.name === 'constructor' : each.name === owner,
    );
  const makers = new Set(found.map(({ owner }) => makerOf(owner)));
  return found
    .filter((each) => !makers.has(each))
    .map((each) => {
      const { name, owner, node } = each;
      const [words, maker] = [inside.get(each) ?? [], makerOf(owner)];
      const ownMentions = words.filter((word) => word === name).length;
      return {
        name,
        owner: owner ? { name: owner, constructorNeeds: maker && needsOf(maker.node) } : undefined,
        needs: needsOf(node),
        used: (counts.get(name) ?? 0) > ownMentions || markup.includes(`${name}(`),
        schedules: schedulers.has(name),
        usesThis: nodesIn(node).some(({ type }) => type === 'ThisExpression'),
        handlesEvent: words.some((word) =>
          /^((client|page|offset)[XY]|keyCode|key|preventDefault)$/.test(word),
        ),
      };
    });
}

export function outlineOf(statements: AnyNode[], markup: string): Outline {
  const nodes = statements.flatMap(nodesIn);
  const declared = new Set(nodes.flatMap(declaredBy));
  const parameters = nodes.flatMap((node) => (isFunction(node) ? node.params : []));
  const patterns = [
    ...parameters,
    ...nodes.flatMap((node) => (node.type === 'VariableDeclarator' ? [node.id] : [])),
  ];
  for (const name of parameters.flatMap(namesIn)) declared.add(name);
  const variables = nodes
    .flatMap((node) => [node, targetOf(node)])
    .filter((node) => node?.type === 'Identifier');
  const free = [...new Set(variables.map(lastName))].filter((name) => !declared.has(name));
  const members = nodes.filter(({ type }) => type === 'MemberExpression');
  return {
    free: free.map(usesIn(nodes)),
    fields: [...new Set([...members.map(lastName), ...patterns.flatMap(keysIn)])],
    routines: routinesIn(statements, nodes, markup),
    words: new Set([...nodes.map(lastName), ...declared]),
  };
}

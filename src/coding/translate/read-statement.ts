/** Reads a function's statements, spelling out what only JavaScript can take apart in one line. */
import ts from 'typescript';
import { BOOLEAN, NUMBER, type Expression, type Statement } from './model.ts';
import { fieldOf, number, readAs, readExpression, type Reach } from './read-expression.ts';
import { Scope } from './scope.ts';
import { commentsOf, nameOf, Untranslatable } from './source.ts';

export const inner = (reach: Reach): Reach => ({ ...reach, scope: new Scope(reach.scope) });

/** Declares a name, or each of the names in a pattern. */
export function bind(target: ts.BindingName, value: Expression, reach: Reach): Statement[] {
  if (ts.isIdentifier(target)) {
    if (/results|nothing/.test(value.type.kind)) throw new Untranslatable(target.parent);
    reach.scope.declare(nameOf(target), value.type, target.parent);
    return [{ kind: 'declare', name: target.text, value }];
  }
  // Anything else would be worked out once for each name.
  if (!/variable|field|list/.test(value.kind)) throw new Untranslatable(target.parent);
  return target.elements.flatMap((element, index) => {
    if (!ts.isBindingElement(element) || element.dotDotDotToken) throw new Untranslatable(target);
    if (ts.isArrayBindingPattern(target)) {
      if (value.type.kind !== 'list' || element.initializer) throw new Untranslatable(target);
      const item: Expression =
        value.kind === 'list'
          ? value.items[index]
          : { kind: 'item', list: value, index, type: value.type.item };
      if (!item) throw new Untranslatable(target);
      return bind(element.name, item, reach);
    }
    const field = fieldOf(value, element.propertyName ?? element.name);
    if (reach.optional.has(field)) {
      // The default moves to the field's declaration, so it must be one plain value.
      const fallback = element.initializer && readAs(field.type, element.initializer, reach);
      const differs = JSON.stringify(field.fallback ?? fallback) !== JSON.stringify(fallback);
      if (!fallback || !/number|constant/.test(fallback.kind) || differs)
        throw new Untranslatable(element);
      field.fallback = fallback;
    }
    return bind(
      element.name,
      { kind: 'field', owner: value, name: field.name, type: field.type },
      reach,
    );
  });
}

export function readDeclarations(list: ts.VariableDeclarationList, reach: Reach): Statement[] {
  if (!(list.flags & ts.NodeFlags.BlockScoped)) throw new Untranslatable(list);
  return list.declarations.flatMap((each) => {
    if (!each.initializer) throw new Untranslatable(each);
    return bind(each.name, readExpression(each.initializer, reach), reach);
  });
}

function readAction(node: ts.Expression, reach: Reach): Statement {
  if (ts.isCallExpression(node)) {
    const value = readExpression(node, reach);
    if (value.kind === 'call') return { kind: 'do', value };
  }
  const targetOf = (place: ts.Expression) => {
    const target = readExpression(place, reach);
    if (target.kind === 'field' || (target.kind === 'variable' && !target.isGlobal)) return target;
    throw new Untranslatable(node);
  };
  if (ts.isPostfixUnaryExpression(node)) {
    const operator = node.operator === ts.SyntaxKind.PlusPlusToken ? '+=' : '-=';
    return { kind: 'assign', target: targetOf(node.operand), operator, value: number('1') };
  }
  if (!ts.isBinaryExpression(node)) throw new Untranslatable(node);
  const operator = node.operatorToken.getText();
  if (!/^[-+*/]?=$/.test(operator)) throw new Untranslatable(node);
  const target = targetOf(node.left);
  const value = readAs(operator === '=' ? target.type : NUMBER, node.right, reach);
  return { kind: 'assign', target, operator, value };
}

const hasContinue = (node: ts.Node): boolean =>
  ts.isContinueStatement(node) || !!ts.forEachChild(node, hasContinue);

/** As a `while`, since a range would count in whole numbers and fix its end at the start. */
function readFor(node: ts.ForStatement, reach: Reach): Statement[] {
  const { initializer, condition, incrementor, statement } = node;
  const declares = initializer && ts.isVariableDeclarationList(initializer);
  if (!declares || !condition || !incrementor || hasContinue(statement))
    throw new Untranslatable(node);
  const start = readDeclarations(initializer, reach);
  const body = [...readBlock(statement, inner(reach)), readAction(incrementor, reach)];
  return [...start, { kind: 'while', test: readAs(BOOLEAN, condition, reach), body }];
}

function readForOf(node: ts.ForOfStatement, outer: Reach): Statement {
  const [list, reach] = [readExpression(node.expression, outer), inner(outer)];
  if (
    list.type.kind !== 'list' ||
    !ts.isVariableDeclarationList(node.initializer) ||
    !(node.initializer.flags & ts.NodeFlags.Const)
  )
    throw new Untranslatable(node);
  const name = nameOf(node.initializer.declarations[0].name);
  reach.scope.declare(name, list.type.item, node);
  return { kind: 'each', name, list, body: readBlock(node.statement, reach) };
}

function readStatement(node: ts.Statement, reach: Reach): Statement[] {
  const bodyOf = (body: ts.Statement) => readBlock(body, inner(reach));
  if (ts.isVariableStatement(node)) return readDeclarations(node.declarationList, reach);
  if (ts.isExpressionStatement(node)) return [readAction(node.expression, reach)];
  if (ts.isForStatement(node)) return readFor(node, reach);
  if (ts.isForOfStatement(node)) return [readForOf(node, reach)];
  if (ts.isReturnStatement(node))
    return [{ kind: 'return', value: node.expression && readExpression(node.expression, reach) }];
  if (ts.isBreakOrContinueStatement(node) && !node.label)
    return [{ kind: ts.isBreakStatement(node) ? 'break' : 'continue' }];
  if (!ts.isIfStatement(node) && !ts.isWhileStatement(node)) throw new Untranslatable(node);
  const test = readAs(BOOLEAN, node.expression, reach);
  if (ts.isWhileStatement(node)) return [{ kind: 'while', test, body: bodyOf(node.statement) }];
  const body = bodyOf(node.thenStatement);
  return [{ kind: 'if', test, body, otherwise: node.elseStatement && bodyOf(node.elseStatement) }];
}

export function readBlock(block: ts.Statement, reach: Reach): Statement[] {
  const statements = (ts.isBlock(block) ? block.statements : [block]).flatMap((node) => {
    const { above, beside } = commentsOf(node);
    const [first, ...rest] = readStatement(node, reach);
    if (!first) throw new Untranslatable(node);
    // In `if (done) return; // Why.` the comment is the inner statement's.
    const isShared = ts.forEachChild(
      node,
      (child) => ts.isStatement(child) && !ts.isBlock(child) && child.end === node.end,
    );
    return [{ ...first, above, beside: isShared ? undefined : beside }, ...rest];
  });
  if (!statements.length) throw new Untranslatable(block.parent);
  const closing = ts.isBlock(block) && block.getLastToken();
  const above = closing ? commentsOf(closing).above : [];
  return above?.some(Boolean) ? [...statements, { kind: 'comment', above }] : statements;
}

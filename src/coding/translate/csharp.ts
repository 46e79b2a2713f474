/** C# in single precision, as Unity and Godot use it. */
import { capital } from '../../base/words.ts';
import type {
  Expression,
  Field,
  MathsName,
  Method,
  Routine,
  Shape,
  Statement,
  Type,
} from './model.ts';
import { engineSafe, isPlain, isSquare, RANK, times, Writer, type Written } from './writer.ts';

const KEYWORDS = new Set(
  `abstract as base bool byte char checked decimal delegate double event explicit extern fixed float
  foreach goto implicit int internal is lock long namespace object operator out override params
  readonly ref sbyte sealed short sizeof stackalloc string struct uint ulong unchecked unsafe ushort
  using virtual volatile`.split(/\s+/),
);

export class CSharp extends Writer {
  protected tab = '    ';
  protected commentMark = '//';
  protected logic = { '&&': '&&', '||': '||' };
  protected constants = {
    pi: 'MathF.PI',
    tau: '2f * MathF.PI',
    infinity: 'float.PositiveInfinity',
    true: 'true',
    false: 'false',
  };

  memberName(name: string): string {
    return capital(name);
  }

  protected variableName(name: string, isGlobal = false): string {
    if (isGlobal)
      return capital(
        /[a-z]/.test(name)
          ? name
          : name.toLowerCase().replace(/_(.)/g, (_, first: string) => first.toUpperCase()),
      );
    return KEYWORDS.has(name) ? `@${name}` : name;
  }

  number(text: string): string {
    return `${text}f`;
  }

  typeName(type: Type): string {
    switch (type.kind) {
      case 'shape':
        return type.methods.length ? `I${type.name}` : engineSafe(type.name);
      case 'list':
        return `${this.typeName(type.item)}[]`;
      case 'results':
        return `(${type.names.map((name) => `float ${this.memberName(name)}`).join(', ')})`;
      default:
        return { number: 'float', boolean: 'bool', opaque: 'object', nothing: 'void' }[type.kind];
    }
  }

  protected maths(name: MathsName, args: Expression[]): Written {
    const [a, b] = args;
    if (name === 'pow' && isSquare(args) && isPlain(a)) return this.written(times(a));
    if (name === 'remainder')
      return [`(${this.at(RANK.product, a)} % ${this.at(RANK.sign, b)})`, RANK.atom];
    // This one returns a whole number, which would then divide as one.
    if (name === 'sign') return [`(float)MathF.Sign(${this.text(a)})`, RANK.sign];
    if (name === 'hypot')
      return [`MathF.Sqrt(${args.map((side) => this.text(times(side))).join(' + ')})`, RANK.atom];
    return [`MathF.${name === 'ceil' ? 'Ceiling' : capital(name)}(${this.list(args)})`, RANK.atom];
  }

  protected compound(value: Parameters<Writer['compound']>[0]): Written {
    switch (value.kind) {
      case 'choice':
        return [
          `${this.at(RANK['||'], value.test)} ? ${this.at(RANK['||'], value.yes)} : ${this.text(value.no)}`,
          RANK.choice,
        ];
      case 'list':
        return [`new[] { ${this.list(value.items)} }`, RANK.sign];
      case 'results':
        return [`(${this.list(value.items)})`, RANK.atom];
      default:
        return [`!${this.at(RANK.atom, value.value)}`, RANK.sign];
    }
  }

  #braced(head: string, lines: string[]): string[] {
    return [head, '{', ...lines, '}'];
  }

  #governed(head: string, body: Statement[]): string[] {
    const isBare =
      body.length === 1 &&
      /assign|do|return|break|continue/.test(body[0].kind) &&
      !body[0].above?.length;
    return isBare ? [head, ...this.block(body)] : this.#braced(head, this.block(body));
  }

  protected statement(statement: Statement): string[] {
    switch (statement.kind) {
      case 'declare':
        return [
          `${this.typeName(statement.value.type)} ${this.variableName(statement.name)} = ${this.text(statement.value)};`,
        ];
      case 'assign':
        return [
          `${this.text(statement.target)} ${statement.operator} ${this.text(statement.value)};`,
        ];
      case 'do':
        return [`${this.text(statement.value)};`];
      case 'return':
        return [statement.value ? `return ${this.text(statement.value)};` : 'return;'];
      case 'while':
        return this.#governed(`while (${this.text(statement.test)})`, statement.body);
      case 'each':
        return this.#governed(
          `foreach (var ${this.variableName(statement.name)} in ${this.text(statement.list)})`,
          statement.body,
        );
      case 'if': {
        const { test, body, otherwise = [] } = statement;
        const lines = this.#governed(`if (${this.text(test)})`, body);
        const [next] = otherwise;
        if (otherwise.length !== 1 || next.kind !== 'if' || next.above?.length)
          return next ? [...lines, ...this.#governed('else', otherwise)] : lines;
        const [head, ...rest] = this.statement(next);
        return [...lines, `else ${head}`, ...rest];
      }
      case 'comment':
        return [];
      default:
        return [`${statement.kind};`];
    }
  }

  signature({ name, parameters }: Method): string {
    const list = parameters.map(
      (each) => `${this.typeName(each.type)} ${this.variableName(each.name)}`,
    );
    return `${this.memberName(name)}(${list.join(', ')})`;
  }

  #routine(routine: Routine, index: number): string[] {
    const head = `${index ? '' : 'public '}static ${this.typeName(routine.returns)} ${this.signature(routine)}`;
    return this.commented(routine, this.#braced(head, this.block(routine.body)));
  }

  #field({ name, type, note, fallback }: Field): string[] {
    const fresh = type.kind === 'shape' && !type.methods.length && `new ${this.typeName(type)}()`;
    const value = fallback ? this.text(fallback) : fresh;
    return [
      ...this.comment(note),
      `public ${this.typeName(type)} ${this.memberName(name)}${value ? ` = ${value}` : ''};`,
    ];
  }

  #shape(shape: Shape): string[] {
    const members = [
      ...shape.fields.flatMap((field) => this.#field(field)),
      ...shape.methods.map((method) => `void ${this.signature(method)};`),
    ];
    const head = `public ${shape.methods.length ? 'interface' : 'class'} ${this.typeName(shape)}`;
    return [...this.comment(shape.note), ...this.#braced(head, this.indent(members))];
  }

  write(): string {
    const { constants, routines, shapes } = this.model;
    const members = this.spaced([
      constants.flatMap((each) =>
        this.commented(each, [
          `const float ${this.variableName(each.name, true)} = ${this.text(each.value)};`,
        ]),
      ),
      ...routines.map((routine, i) => this.#routine(routine, i)),
    ]);
    return this.spaced([
      members.some((line) => line.includes('MathF.')) ? ['using System;'] : [],
      // Partial, so that several steps can be pasted into one project.
      this.#braced('public static partial class Steps', this.indent(members)),
      ...shapes.map((shape) => this.#shape(shape)),
    ]).join('\n');
  }
}

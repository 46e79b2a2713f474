/** What writing a step has in common across languages. Each language fills in its own words. */
import type { Comments, Expression, MathsName, Statement, StepModel, Type } from './model.ts';
import { ungrouped } from './read-expression.ts';

type Constant = Extract<Expression, { kind: 'constant' }>['name'];

/** How tightly each kind of expression holds together. */
export const RANK = {
  choice: 0,
  '||': 1,
  '&&': 2,
  not: 3,
  compare: 4,
  sum: 5,
  product: 6,
  sign: 7,
  power: 8,
  atom: 9,
};

export type Written = [text: string, rank: number];

const rankOf = (operator: string) =>
  ({
    '||': RANK['||'],
    '&&': RANK['&&'],
    '+': RANK.sum,
    '-': RANK.sum,
    '*': RANK.product,
    '/': RANK.product,
  })[operator] ?? RANK.compare;

export const isSquare = ([, power]: Expression[]): boolean =>
  power.kind === 'number' && power.text === '2';

export const times = (value: Expression): Expression => ({
  kind: 'binary',
  operator: '*',
  left: value,
  right: value,
  type: value.type,
});

/** Short enough to write twice. */
export const isPlain = ({ kind }: Expression): boolean => kind === 'variable' || kind === 'field';

const ENGINE_CLASSES = new Set(
  `Animation Area Camera Collider Collision Color Control Curve Engine Environment Image Input Joint
  Light Material Mesh Node Object Particles Path Physics Plane Range Ray Rect Scene Shape Sprite Time
  Timer Transform Window World`.split(/\s+/),
);

/** A pasted class must not hide one of Unity's or Godot's own. */
export const engineSafe = (name: string): string =>
  ENGINE_CLASSES.has(name) ? `${name}Data` : name;

export abstract class Writer {
  protected readonly model: StepModel;
  protected abstract readonly tab: string;
  protected abstract readonly commentMark: string;
  protected abstract readonly constants: Record<Constant, string>;
  protected abstract readonly logic: { '&&': string; '||': string };

  constructor(model: StepModel) {
    this.model = model;
  }

  /** The whole listing. */
  abstract write(): string;
  abstract memberName(name: string): string;
  abstract typeName(type: Type): string;
  abstract number(text: string): string;
  protected abstract variableName(name: string, isGlobal?: boolean): string;
  protected abstract maths(name: MathsName, args: Expression[]): Written;
  protected abstract compound(
    value: Extract<Expression, { kind: 'not' | 'choice' | 'list' | 'results' }>,
  ): Written;
  protected abstract statement(statement: Statement): string[];

  /** In brackets, if it holds together less tightly than `rank`. */
  protected at(rank: number, value: Expression): string {
    const [text, own] = this.written(value);
    return own < rank ? `(${text})` : text;
  }

  protected text(value: Expression): string {
    return this.written(ungrouped(value))[0];
  }

  protected list(values: Expression[]): string {
    return values.map((value) => this.text(value)).join(', ');
  }

  protected written(value: Expression): Written {
    const atom = (text: string): Written => [text, RANK.atom];
    switch (value.kind) {
      case 'number':
        return atom(this.number(value.text));
      case 'constant': {
        const text = this.constants[value.name];
        return [text, text.includes('*') ? RANK.product : RANK.atom];
      }
      case 'variable':
        return atom(this.variableName(value.name, value.isGlobal));
      case 'field':
        return atom(`${this.at(RANK.atom, value.owner)}.${this.memberName(value.name)}`);
      case 'item':
        return atom(`${this.at(RANK.atom, value.list)}[${value.index}]`);
      case 'group':
        return atom(`(${this.text(value)})`);
      case 'negate':
        return [`-${this.at(RANK.power, value.value)}`, RANK.sign];
      case 'binary': {
        const { operator, left, right } = value;
        const rank = rankOf(operator);
        const word = operator === '&&' || operator === '||' ? this.logic[operator] : operator;
        // The formatter's brackets in `(a * b) / c` say nothing, and nobody else writes them.
        const first = rank === RANK.product ? ungrouped(left) : left;
        const isRegrouped = operator === '*' && right.kind === 'maths';
        return [
          `${this.at(rank, first)} ${word} ${this.at(isRegrouped ? rank : rank + 1, right)}`,
          rank,
        ];
      }
      case 'maths':
        return this.maths(value.name, value.args);
      case 'call': {
        const owner = value.owner ? `${this.at(RANK.atom, value.owner)}.` : '';
        return atom(`${owner}${this.memberName(value.name)}(${this.list(value.args)})`);
      }
      default:
        return this.compound(value);
    }
  }

  protected indent(lines: string[]): string[] {
    return lines.map((line) => line && this.tab + line);
  }

  /** A name in backticks is spelt as this language spells it. */
  protected comment(text?: string): string[] {
    if (!text) return [];
    const members = this.model.shapes.flatMap(({ fields }) => fields.map(({ name }) => name));
    const respelt = text.replace(
      /`(\w+)`/g,
      (_, name: string) =>
        `\`${members.includes(name) ? this.memberName(name) : this.variableName(name)}\``,
    );
    return [`${this.commentMark} ${respelt}`];
  }

  protected commented({ above = [], beside }: Comments, [first, ...rest]: string[]): string[] {
    const gap = this.commentMark === '#' ? '  ' : ' ';
    const own = first === undefined ? [] : [[first, ...this.comment(beside)].join(gap), ...rest];
    return [...above.map((line) => this.comment(line)[0] ?? ''), ...own];
  }

  protected block(body: Statement[]): string[] {
    return this.indent(body.flatMap((each) => this.commented(each, this.statement(each))));
  }

  /** Sections that have anything in them, with blank lines between. */
  protected spaced(sections: string[][], blanks = 1): string[] {
    return sections
      .filter((lines) => lines.length)
      .flatMap((lines, i) => [
        ...Array<string>(i && blanks).fill(''),
        ...lines.slice(lines[0] ? 0 : 1),
      ]);
  }
}

/** A step, reduced to what C#, Python and GDScript can all say with the same meaning. */

export interface Field {
  name: string;
  type: Type;
  note?: string;
  /** What the step takes it to be, if it is left out. */
  fallback?: Expression;
}

export interface Method {
  name: string;
  parameters: Field[];
}

export interface Shape {
  kind: 'shape';
  name: string;
  note?: string;
  fields: Field[];
  methods: Method[];
}

export type Type =
  | { kind: 'number' | 'boolean' | 'opaque' | 'nothing' }
  | { kind: 'list'; item: Type }
  /** Several numbers returned at once. */
  | { kind: 'results'; names: string[] }
  | Shape;

export const MATHS = {
  abs: 1,
  sqrt: 1,
  exp: 1,
  log: 1,
  floor: 1,
  ceil: 1,
  sign: 1,
  sin: 1,
  cos: 1,
  tan: 1,
  asin: 1,
  acos: 1,
  atan: 1,
  tanh: 1,
  atan2: 2,
  hypot: 2,
  pow: 2,
  min: 2,
  max: 2,
} as const;

/** `remainder` is JavaScript's `%`, which has the sign of its left side. */
export type MathsName = keyof typeof MATHS | 'remainder';

export type Operator = '+' | '-' | '*' | '/' | '<' | '<=' | '>' | '>=' | '==' | '!=' | '&&' | '||';

export type Expression = { type: Type } & (
  | { kind: 'number'; text: string }
  | { kind: 'constant'; name: 'pi' | 'tau' | 'infinity' | 'true' | 'false' }
  | { kind: 'variable'; name: string; isGlobal?: boolean }
  | { kind: 'field'; owner: Expression; name: string }
  | { kind: 'item'; list: Expression; index: number }
  | { kind: 'group' | 'negate'; value: Expression }
  | { kind: 'not'; value: Expression }
  | { kind: 'binary'; operator: Operator; left: Expression; right: Expression }
  | { kind: 'choice'; test: Expression; yes: Expression; no: Expression }
  | { kind: 'maths'; name: MathsName; args: Expression[] }
  | { kind: 'call'; owner?: Expression; name: string; args: Expression[] }
  | { kind: 'list'; items: Expression[] }
  | { kind: 'results'; names: string[]; items: Expression[] }
);

export interface Comments {
  /** The comments on the lines above. An empty one is a blank line. */
  above?: string[];
  beside?: string;
}

export type Statement = Comments &
  (
    | { kind: 'declare'; name: string; value: Expression }
    | { kind: 'assign'; target: Expression; operator: string; value: Expression }
    | { kind: 'do'; value: Expression }
    | { kind: 'return'; value?: Expression }
    | { kind: 'break' | 'continue' | 'comment' }
    | { kind: 'if'; test: Expression; body: Statement[]; otherwise?: Statement[] }
    | { kind: 'while'; test: Expression; body: Statement[] }
    | { kind: 'each'; name: string; list: Expression; body: Statement[] }
  );

export interface Routine extends Method, Comments {
  returns: Type;
  body: Statement[];
}

export interface StepModel {
  constants: (Comments & { name: string; value: Expression })[];
  /** The exported one is first. */
  routines: Routine[];
  /** Each after those that it uses. */
  shapes: Shape[];
}

export const NUMBER: Type = { kind: 'number' };
export const BOOLEAN: Type = { kind: 'boolean' };
export const NOTHING: Type = { kind: 'nothing' };

export const snakeCase = (name: string): string =>
  name.replace(/([a-z\d])([A-Z])/g, '$1_$2').toLowerCase();

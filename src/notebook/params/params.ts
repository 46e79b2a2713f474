/** A page's parameters, and the values that follow from them. */
import type { Token } from '../../draw/palette.ts';
import { clamp, roundToDigits } from '../../base/number.ts';
import { formatNumber } from '../../base/show-number.ts';

interface Labelled {
  label: string;
  colour?: Token;
  /** It changes how a demo is drawn and not what happens, so the demo plays on. */
  drawingOnly?: boolean;
  /** Goes after the address's `#`, where no server limits its length. */
  inFragment?: boolean;
  /** It says whose page this is, as a seed does, so resetting all the numbers leaves it. */
  keptOnReset?: boolean;
}

export interface NumberParam extends Labelled {
  default: number;
  min: number;
  max: number;
  /** What one key press or notch of a drag adds. Typed values may fall between steps. */
  step: number;
  unit?: string;
  whole?: boolean;
}

interface SwitchParam extends Labelled {
  default: boolean;
}

interface ChoiceParam extends Labelled {
  default: string;
  /** The label of each option, under the lower-case name that goes in the address. */
  options: Record<string, string>;
}

/** For a page's own controls, such as a list that readers reorder. */
interface TextParam extends Labelled {
  default: string;
  /** Throws a message for the reader if the text will not do. */
  parse(text: string): string;
}

export type Param = NumberParam | SwitchParam | ChoiceParam | TextParam;
export type Params = Record<string, Param>;
export type ParamValue = Param['default'];

export type ValuesOf<P extends Params> = {
  [Name in keyof P]: P[Name] extends { options: infer Options }
    ? keyof Options & string
    : P[Name]['default'] extends boolean
      ? boolean
      : P[Name]['default'];
};
export type ParamValues = Record<string, ParamValue>;

interface Derived<Values = ParamValues> extends Labelled {
  unit?: string;
  decimals?: number;
  value(values: Values): number | string;
}

export const defineParams = <P extends Params>(params: P): P => params;

export const defineValues = <P extends Params, Name extends string>(
  _params: P,
  values: Record<Name, Derived<ValuesOf<P>>>,
) => values;

export const defaultsOf = <P extends Params>(params: P) =>
  Object.fromEntries(
    Object.entries(params).map(([name, param]) => [name, param.default]),
  ) as ValuesOf<P>;

export const isNumberParam = (param: Param): param is NumberParam => 'step' in param;

/** The values furthest apart that a control can give: a number's ends, or every choice. */
export function endsOf(param: Param): ParamValue[] {
  if (isNumberParam(param)) return [param.min, param.max];
  if ('options' in param) return Object.keys(param.options);
  return 'parse' in param ? [] : [true, false];
}

const decimalsOf = (value: number) =>
  formatNumber(value, 6).replace(/0*$/, '').split('.')[1].length;

export type Notches = Pick<NumberParam, 'min' | 'max' | 'step'>;

/** The value `steps` notches away, inside the range. */
export const nudge = ({ min, max, step }: Notches, value: number, steps: number): number =>
  clamp(roundToDigits((Math.round(value / step) + steps) * step), min, max);

/** As shown on the page, without its unit. */
export function formatParam(param: Param, value: ParamValue): string {
  if (isNumberParam(param))
    return formatNumber(+value, Math.max(decimalsOf(param.step), decimalsOf(+value)));
  if ('options' in param) return param.options[String(value)];
  return typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);
}

/** What a folder's `params.ts` exports. */
export interface Quantities {
  params: Params;
  values?: Record<string, Derived>;
}

/** The text of a parameter or a derived value, without its unit. */
export function formatQuantity(
  { params, values }: Quantities,
  name: string,
  current: ParamValues,
): string {
  const derived = values?.[name];
  if (!derived) return formatParam(params[name], current[name]);
  const value = derived.value(current);
  return typeof value === 'string' ? value : formatNumber(value, derived.decimals ?? 2);
}

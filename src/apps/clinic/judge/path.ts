/** Every source ends as paths, and the judge reads nothing else. */
import { extentOf, median, stepsOf } from '../../../base/series.ts';
import type { Axis } from '../sandbox/trial.ts';

type Series = ArrayLike<number> & Iterable<number>;

export interface Path {
  id: string;
  /** How it is drawn, or `values` if it is known only by its numbers. */
  look: 'round' | 'box' | 'image' | 'shape' | 'text' | 'element' | 'values';
  name?: string;
  colour?: string;
  /** Seconds. */
  t: number[];
  x: number[];
  y: number[];
  /** Radians. */
  angle?: number[];
  mirrored?: number[];
  /** Which way it points at an angle of zero, if that is known. */
  nose?: number;
  /** When its angle became NaN for good. */
  turnLostAt?: number;
  radius: number;
  /** How large it is drawn along each axis. */
  size?: Record<Axis, number>;
  /** The length, in the path's units, of the smallest step that a player would see. */
  pixel: number;
  /** What it is drawn on, from (0, 0). */
  stage?: { width: number; height: number };
  /** The program ended, so the stillness at the end says nothing. */
  stopped?: boolean;
}

export const AXES: Axis[] = ['x', 'y'];
export const otherAxis = (axis: Axis): Axis => (axis === 'x' ? 'y' : 'x');

/** A stretch over which a value moves one way. */
export interface Leg {
  from: number;
  to: number;
  sign: number;
  size: number;
}

/** Cuts `values` where they turn round by more than `least`. Stillness between legs is in neither. */
export function legsOf(values: Series, least: number): Leg[] {
  const legs: Leg[] = [];
  let [from, to, held, sign] = [0, 0, 0, 0];
  const close = () =>
    sign && legs.push({ from, to, sign, size: Math.abs(values[to] - values[from]) });
  for (let i = 1; i < values.length; i++) {
    const change = values[i] - values[to];
    if (!change) held = i;
    else if (sign * change > 0) to = held = i;
    else if (Math.abs(change) > least) {
      close();
      [from, to, sign] = [held, i, Math.sign(change)];
      held = i;
    }
  }
  close();
  return legs;
}

export function spread(values: Series): number {
  const [low, high] = extentOf(values);
  return high > low ? high - low : 0;
}

export const share = <Item>(items: Item[], test: (item: Item, i: number) => unknown): number =>
  items.filter(test).length / Math.max(1, items.length);

export const frameTime = ({ t }: Path): number => median(stepsOf(t.slice(0, 30)));

/** The last sample at or before `time`, or the first. */
export function indexAt(t: Series, time: number): number {
  let [low, high] = [0, t.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (t[middle] <= time + 1e-9) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function slicePath(path: Path, from: number, to?: number): Path {
  const cut = (values: number[]) => values.slice(from, to);
  const { t, x, y, angle, mirrored } = path;
  return {
    ...path,
    t: cut(t),
    x: cut(x),
    y: cut(y),
    angle: angle && cut(angle),
    mirrored: mirrored && cut(mirrored),
  };
}

export const between = (path: Path, from: number, to: number): Path =>
  slicePath(path, indexAt(path.t, from), indexAt(path.t, to) + 1);

/** The samples that follow a wrap or a fresh start along one axis. */
export function jumpsIn(path: Path, axis: Axis): number[] {
  const steps = stepsOf(path[axis]).map(Math.abs);
  const isJump = (step: number, i: number) =>
    step > 30 * path.pixel && step > 4 * Math.max(steps[i - 1] ?? 0, steps[i + 1] ?? step);
  return steps.flatMap((step, i) => (isJump(step, i) ? [i + 1] : []));
}

/** The first stretch of any length with no jump along `axis`. */
export function unbroken(path: Path, axis: Axis): Path {
  const cuts = [0, ...jumpsIn(path, axis), path.t.length];
  const first = Math.max(
    0,
    cuts.findIndex((cut, i) => cuts[i + 1] - cut > 10),
  );
  return slicePath(path, cuts[first], cuts[first + 1]);
}

export const moves = ({ x, y, pixel }: Path): boolean => spread(x) + spread(y) > 0.2 * pixel;
/** When it first moves. */
export const setsOff = ({ t, x, y }: Path): number =>
  t[Math.max(0, t.findIndex((_, i) => x[i] !== x[0] || y[i] !== y[0]) - 1)];
export const turns = ({ angle = [] }: Path): boolean => spread(angle) > 0.01;
export const isLost = ({ x, y }: Path, i: number): boolean => !Number.isFinite(x[i] + y[i]);

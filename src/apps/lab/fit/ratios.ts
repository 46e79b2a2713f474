/** Each bounce's restitution, from a list, with its slope to each reading, by which errors spread. */
import { stepsOf } from '../../../base/series.ts';
import { rootOf, square, type NumberGrid } from './linear.ts';

export interface Ratio {
  e: number;
  /** The height, speed or time in the air before the bounce, and after it. */
  before: number;
  after: number;
  /** How many bounces of its list came before it. */
  order: number;
  /** How many bounces lie between `before` and `after`, if more than one. */
  span?: number;
  /** Its slopes to the readings from the one at `from` on. */
  from: number;
  slopes: number[];
}

/** `power` is ½ for heights, since a peak is v²/2g, and 1 for speeds and for flights, of 2v/g. */
export const ratiosOfSteps = (values: number[], power: number): Ratio[] =>
  values.slice(1).map((after, k) => {
    const before = values[k];
    const e = (after / before) ** power;
    return {
      e,
      before,
      after,
      order: k,
      from: k,
      slopes: [(-power * e) / before, (power * (after / before) ** (power - 1)) / before],
    };
  });

/** For a list that skips bounces: each step is shared evenly among the `spans` bounces in it. */
export function ratiosOverSpans(values: number[], power: number, spans: number[]): Ratio[] {
  let order = 0;
  return spans.map((span, from) => {
    const [ratio] = ratiosOfSteps(values.slice(from, from + 2), power / span);
    return { ...ratio, from, span, order: (order += span) - span };
  });
}

/** How long this many flights last, as a multiple of the first. */
export const flightsLast = (e: number, count: number): number =>
  count ? 1 + e * flightsLast(e, count - 1) : 0;

/** One gap over the one before, when they hold these numbers of flights. */
const gapRatio = (e: number, first: number, second: number) =>
  (e ** first * flightsLast(e, second)) / flightsLast(e, first);

export const restitutionOfGaps = (ratio: number, first: number, second: number): number =>
  first === 1 && second === 1 ? ratio : rootOf((e) => ratio - gapRatio(e, first, second), 0, 2);

/** `flights` is how many each gap holds: more than one where an impact was missed. */
export function ratiosOfImpacts(impacts: number[], flights: number[]): Ratio[] {
  const gaps = stepsOf(impacts);
  let order = -1;
  return gaps.slice(1).map((gap, k) => {
    const ratio = gap / gaps[k];
    const [first, second] = flights.slice(k, k + 2);
    const e = restitutionOfGaps(ratio, first, second);
    const toRatio = 1e-6 / (gapRatio(e + 1e-6, first, second) - gapRatio(e, first, second));
    const after = gap / flightsLast(e, second);
    const slopes = [ratio, -1 - ratio, 1].map((slope) => (toRatio * slope) / gaps[k]);
    return { e, before: after / e, after, order: (order += first), from: k, slopes };
  });
}

/** The covariance of one list's ratios, if each reading has a variance of 1. */
export const errorPatternOf = (ratios: Ratio[]): NumberGrid =>
  square(ratios.length, (i, j) =>
    ratios[i].slopes.reduce(
      (total, slope, k) =>
        total + slope * (ratios[j].slopes[k + ratios[i].from - ratios[j].from] ?? 0),
      0,
    ),
  );

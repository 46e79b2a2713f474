/** Fits all of a ball's flights with one gravity, to find what perspective and air there is in them. */
import { extentOf, median, sum } from '../../../base/series.ts';
import { dot, NormalEquations, rootOf } from '../fit/linear.ts';
import { clumping } from '../fit/statistics.ts';
import { gravityOf, topAndFootOf, type Flight } from './flights.ts';
import { depthAt, retreatAt, type Perspective } from './perspective.ts';
import type { Spot } from './spots.ts';

type Term = 'tilt' | 'retreat';

/**
 * A shadow or a blur bends a track too, so perspective must explain this share of the misfit. Less
 * will do if the ball's size bears it out.
 */
const LEAST_SHARE = { alone: 0.6, borneOut: 0.15 };
/** Each of its terms must explain as much as this many spots of noise would. */
const LEAST_SPOTS = 10;
/** A distance that changes by less than this share moves e by about 0.001. */
const SLIGHTEST = 0.01;
/** One that changes by more is a track gone wrong. */
const GREATEST = 0.6;
/** The air must explain this share of what perspective leaves. */
const LEAST_SHARE_OF_AIR = 0.2;
/** In pixels. A few spots can be fitted exactly, which does not make them exact. */
const LEAST_NOISE = 0.03;
const ROUNDS = 6;

function depthChangeOf(view: Perspective, seen: Spot[]): number {
  const [nearest, furthest] = extentOf(seen.map(({ y, time }) => depthAt(view, y, time)));
  return furthest - nearest;
}

export function flatViewOf(flights: Flight[], since = 0): Perspective {
  const [top, foot] = topAndFootOf(...flights);
  return { level: (top + foot) / 2, since, tilt: 0, retreat: 0 };
}

interface FitOptions {
  hasAir?: boolean;
  /** How large the air and then each term usually are. Each counts as a measurement of zero with that error. */
  usualSizes?: number[];
}

/**
 * Fits one gravity to every flight. The air bends them too, so it has an unknown of its own.
 * `values` has a place and a speed for each flight, then gravity, the air and the `terms`.
 */
export function fitTogether(
  flights: Flight[],
  flat: Perspective,
  terms: Term[],
  { hasAir = true, usualSizes = [] }: FitOptions = {},
) {
  const gravity = 2 * flights.length;
  const shared = hasAir ? [gravity, gravity + 1] : [gravity];
  const firstTerm = gravity + shared.length;
  const peaks = flights.map(({ origin, y }) => origin - y[1] / (2 * y[2]));
  const values = [
    ...flights.flatMap(({ y }) => [y[0] - flat.level, y[1]]),
    median(flights.map(gravityOf)),
    ...(hasAir ? [0] : []),
    ...terms.map(() => 0),
  ];
  const view = { ...flat };
  const unknownsOf = (k: number) => [2 * k, 2 * k + 1, ...shared];
  function shapesAt(k: number, time: number) {
    const [t, falling] = [time - flights[k].origin, time - peaks[k]];
    return [1, t, t ** 2 / 2, ...(hasAir ? [falling ** 3 * Math.abs(falling)] : [])];
  }
  /** How far below `level` a flight is, with no perspective. */
  const belowAt = (k: number, time: number, given = values) =>
    dot(
      shapesAt(k, time),
      unknownsOf(k).map((i) => given[i]),
    );
  for (let round = 0; ; round++) {
    const equations = new NormalEquations(values.length);
    const residuals: number[] = [];
    flights.forEach(({ spots }, k) => {
      const unknowns = [...unknownsOf(k), ...terms.map((_, i) => firstTerm + i)];
      for (const { time, y } of spots) {
        const below = belowAt(k, time);
        const depth = 1 + view.tilt * below + retreatAt(view, time);
        const deepening = { tilt: below, retreat: Math.max(0, time - view.since) };
        const slopes = [
          ...shapesAt(k, time).map((shape) => shape * (depth - view.tilt * below)),
          ...terms.map((term) => -below * deepening[term]),
        ].map((slope) => slope / depth ** 2);
        const residual = y - view.level - below / depth;
        equations.add(unknowns, slopes, residual);
        residuals.push(residual);
      }
    });
    const misfit = dot(residuals, residuals);
    const spare = residuals.length + usualSizes.length - values.length;
    const variance = (clumping(residuals, 2 * values.length) * misfit) / Math.max(1, spare);
    const noise = Math.max(LEAST_NOISE, Math.sqrt(variance));
    usualSizes.forEach((size, i) => {
      const [unknown, weight] = [gravity + 1 + i, noise / size];
      equations.add([unknown], [weight], -weight * values[unknown]);
    });
    const { step, covariance } = equations.solve();
    if (round === ROUNDS) return { view, values, covariance, misfit, spare, noise, belowAt };
    step.forEach((change, i) => (values[i] += change));
    terms.forEach((term, i) => (view[term] = values[firstTerm + i]));
  }
}

/** Whether the ball looks larger where it would be nearer, by about as much as it should. */
function sizeAgrees(view: Perspective, spots: Spot[]): boolean {
  const byDepth = spots
    .map(({ y, time, radius }) => ({ radius, depth: depthAt(view, y, time) }))
    .sort((a, b) => a.depth - b.depth);
  const third = Math.ceil(spots.length / 3);
  const growthOf = (name: 'radius' | 'depth') => {
    const values = byDepth.map((each) => each[name]);
    return Math.log(median(values.slice(-third)) / median(values.slice(0, third)));
  };
  const agreement = -growthOf('radius') / growthOf('depth');
  return agreement > 0.5 && agreement < 2;
}

/** When flight `k` meets the next, which is `near` a time. */
export function meetingTime(
  flights: Flight[],
  k: number,
  near: number,
  belowAt: (k: number, time: number) => number,
): number {
  const reach = (flights[k + 1].origin - flights[k].origin) / 4;
  return rootOf((time) => belowAt(k + 1, time) - belowAt(k, time), near - reach, near + reach);
}

/**
 * The y at which each flight meets the next, near the given times. The air makes a parabola miss
 * the floor by a pixel or two, and heights from so uneven a floor would hide the air. Gives nothing
 * if parabolas fit better.
 */
export function meetingLevels(flights: Flight[], times: number[]): number[] | undefined {
  const { misfit, belowAt } = fitTogether(flights, { level: 0, since: 0, tilt: 0, retreat: 0 }, []);
  const apart = sum(flights.map(({ scatter, spots }) => scatter ** 2 * (spots.length - 3)));
  if (!(misfit < apart)) return;
  return times.map((near, k) => belowAt(k, meetingTime(flights, k, near, belowAt)));
}

/** A ball that comes nearer looks much like one that the air slows. Whether only air will do. */
export function needsAir(flights: Flight[], since: number): boolean {
  const misfitOf = (hasAir: boolean) =>
    fitTogether(flights, flatViewOf(flights, since), ['tilt', 'retreat'], { hasAir }).misfit;
  return misfitOf(true) < (1 - LEAST_SHARE_OF_AIR) * misfitOf(false);
}

/** Gives nothing unless the flights plainly show it. */
export function perspectiveOf(flights: Flight[], since: number): Perspective | undefined {
  const spots = flights.flatMap((flight) => flight.spots);
  const flat = flatViewOf(flights, since);
  const plain = fitTogether(flights, flat, []).misfit;
  const choices: Term[][] = [['tilt'], ['retreat'], ['tilt', 'retreat']];
  const better = choices.flatMap((terms) => {
    const { view, misfit, spare } = fitTogether(flights, flat, terms);
    const change = depthChangeOf(view, spots);
    const share = 1 - (misfit / plain) * (1 + LEAST_SPOTS / spare) ** terms.length;
    return spare > 5 && change > SLIGHTEST && change < GREATEST ? { view, share } : [];
  });
  const [best] = better.sort((a, b) => b.share - a.share);
  if (best && best.share > LEAST_SHARE[sizeAgrees(best.view, spots) ? 'borneOut' : 'alone'])
    return best.view;
}

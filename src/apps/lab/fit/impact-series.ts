/** Picks a ball's impacts out of a list of times that may also hold echoes and knocks, or lack some. */
import { extentOf, median, stepsOf } from '../../../base/series.ts';
import { flightsLast, ratiosOfImpacts, restitutionOfGaps } from './ratios.ts';

interface ImpactSeries {
  /** Indices into the list. */
  members: number[];
  /** How many flights lie between each member and the next. */
  flights: number[];
  /** The root mean square by which each bounce's e missed what the earlier ones foretold. */
  roughness: number;
  score: number;
}

/** How far a bounce's e may be from those before it. A gap that hides an impact gets half. */
const TOLERANCE = 0.08;
const MOST_MISSED = 2;
/** How many strays may lie between the first impacts. */
const MOST_SKIPPED = 3;
const LIVELIEST = 0.995;
const DEADEST = 0.1;
/** With this many bounces, one at an end is a knock if its e jumps this far, and far more than the rest. */
const LEAST_TO_JUDGE = 4;
const LEAST_JUMP = 0.035;
/** The flights in the first two gaps: either may hide an impact. */
const OPENINGS = [
  [1, 1],
  [2, 1],
  [1, 2],
];

/** Follows the series from three times, foretelling each impact from the last flight. */
function follow(times: number[], opening: number[], counts: number[], tick: number) {
  const [first, second] = stepsOf(opening.map((i) => times[i]));
  let e = restitutionOfGaps(second / first, counts[0], counts[1]);
  if (!(e > DEADEST && e < 1 + tick / first)) return;
  const [members, flights] = [[...opening], [...counts]];
  let [gap, misfit, squares, missed] = [second, 0, 0, counts[0] + counts[1] - 2];

  function nextImpact(count: number) {
    const [last, held] = [members[members.length - 1], flights[flights.length - 1]];
    const flight = (gap * e ** (held - 1)) / flightsLast(e, held);
    const expected = flight * e * flightsLast(e, count);
    const slack =
      (TOLERANCE * flight + Math.min(2 * tick, flight / 8)) * (count > 1 ? 0.5 * count : 1);
    let best: { index: number; miss: number } | undefined;
    for (let index = last + 1; times[index] < times[last] + expected + slack; index++) {
      const miss = Math.abs(times[index] - times[last] - expected) / slack;
      if (miss < (best?.miss ?? 1)) best = { index, miss };
    }
    return best && { ...best, count, held, gap: times[best.index] - times[last] };
  }

  for (;;) {
    let next;
    for (let count = 1; !next && count <= MOST_MISSED + 1; count++) next = nextImpact(count);
    if (!next || missed + next.count - 1 > (members.length - 1) / 2) break;
    missed += next.count - 1;
    const found = restitutionOfGaps(next.gap / gap, next.held, next.count);
    squares += (found - e) ** 2;
    misfit += next.miss ** 2;
    // Recent bounces count most, since e drifts as the ball slows.
    e += (found - e) / Math.min(members.length - 1, 4);
    gap = next.gap;
    members.push(next.index);
    flights.push(next.count);
  }
  const shrinks =
    gap / flights[flights.length - 1] < (first / counts[0]) * LIVELIEST ** (members.length - 2);
  if (!shrinks || missed > (members.length - 2) / 2) return;
  const skipped = members[members.length - 1] - members[0] + 1 - members.length;
  return {
    members,
    flights,
    roughness: Math.sqrt(squares / Math.max(1, members.length - 3)),
    score: members.length - 0.6 * missed - 0.3 * skipped - 0.7 * misfit,
  };
}

function bestSeries(times: number[], tick: number): ImpactSeries | undefined {
  let best: ImpactSeries | undefined;
  const after = (i: number) => times.slice(i + 1, i + 2 + MOST_SKIPPED).map((_, k) => i + 1 + k);
  for (let i = 0; times.length - i > (best?.score ?? 2); i++)
    for (const j of after(i))
      for (const k of after(j))
        for (const counts of OPENINGS) {
          const series = follow(times, [i, j, k], counts, tick);
          if (series && series.score > (best?.score ?? 0)) best = series;
        }
  return best;
}

/** A lopsided ball keeps to no one e, yet each of its flights is still shorter than the last. */
function wholeList(times: number[]) {
  const gaps = stepsOf(times);
  const [low, high] = extentOf(gaps.slice(1).map((gap, k) => gap / gaps[k]));
  if (!(low > 0 && high < LIVELIEST)) return;
  const series = { members: times.map((_, i) => i), flights: gaps.map(() => 1) };
  return { ...series, roughness: (high - low) / 2, score: times.length };
}

/** The best series, and any others of four impacts or more before it or after it. */
function allSeries(times: number[], tick: number, least: number): ImpactSeries[] {
  const best = bestSeries(times, tick);
  if (!best || best.members.length < least) return [];
  const [from, to] = [best.members[0], best.members[best.members.length - 1] + 1];
  const others = (start: number, end: number) =>
    allSeries(times.slice(start, end), tick, 4)
      .filter(({ roughness }) => roughness < TOLERANCE / 3)
      .map((series) => ({ ...series, members: series.members.map((i) => i + start) }));
  return [...others(0, from), best, ...others(to, times.length)];
}

/** A knock just before the drop, or just after it, may pass for an impact, but a steady ball shows it up. */
function withoutEndKnocks(series: ImpactSeries, times: number[], tick: number): ImpactSeries {
  const { members, flights } = series;
  const ratios = ratiosOfImpacts(
    members.map((i) => times[i]),
    flights,
  );
  if (ratios.length < LEAST_TO_JUDGE) return series;
  const jumps = stepsOf(ratios.map(({ e }) => e)).map(Math.abs);
  const standsOut = (jump: number, others: number[], { before }: { before: number }) =>
    jump > Math.max(LEAST_JUMP, 5 * Math.max(...others.slice(0, 5))) + (2 * tick) / before;
  const from = +standsOut(jumps[0], jumps.slice(1), ratios[0]);
  const [lastJump, ...earlier] = jumps.slice(from).reverse();
  const to = members.length - +standsOut(lastJump, earlier, ratios[ratios.length - 1]);
  return { ...series, members: members.slice(from, to), flights: flights.slice(from, to - 1) };
}

/** One series for each drop in these rising times, which are known to the nearest `tick`. */
export function findImpactSeries(times: number[], tick: number): ImpactSeries[] {
  // A clock's even ticks hold any series that one cares to look for.
  const gaps = stepsOf(times);
  const usual = median(gaps);
  if (
    gaps.filter((gap) => Math.abs(gap / usual - 1) < 0.02).length >
      Math.max(1, 0.7 * gaps.length) &&
    gaps[0] < 1.05 * usual
  )
    return [];
  const found = allSeries(times, tick, 3);
  const whole = wholeList(times);
  const [best] = found;
  const isWeak = !best || best.members.length === 3;
  const isAsRough = best?.roughness > 0.025 && whole && whole.roughness < 0.12;
  const trimmed = (series: ImpactSeries) => withoutEndKnocks(series, times, tick);
  if (whole && (isWeak || isAsRough)) return [trimmed(whole)];
  // Any three times look like a ball, so only a list with one more at an end may give just three.
  return found.length === 1 && isWeak && (times.length > 4 || best.members[2] - best.members[0] > 2)
    ? []
    : found.map(trimmed);
}

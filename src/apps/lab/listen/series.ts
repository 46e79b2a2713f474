/**
 * Picks a ball's taps out of all the sounds: each flight is a steady share of the one before, and
 * each tap about as loud as the last. A series scores the log of how much likelier its taps are to
 * be a ball than chance, so every tap that falls where it was due adds to it.
 */
import { dot } from '../fit/linear.ts';
import type { Onset } from './onsets.ts';

export interface Tap extends Onset {
  /** Counts the landings, so it skips a number where a tap was missed. */
  landing: number;
}

export interface Series {
  taps: Tap[];
  score: number;
}

/** How much one bounce may differ from the next: an ideal ball, a good one, and a lumpy one. */
const SCATTERS = [0.003, 0.015, 0.05];
const TIMING_ERROR = 0.0007;
const RATIOS = { least: 0.15, most: 0.985 };
/** A flight of three seconds rises 11 m. Under the shortest, taps run into one another. */
const FLIGHTS = { shortest: 0.03, longest: 3 };
const MOST_MISSED_IN_A_ROW = 2;
const COST_OF_A_MISS = 2.5;
/** People keep quiet before a drop, so a loud sound just then that is like the taps is likely to be one. */
const ALIKE_AND_EARLY = 2.5;
/** A series is begun from each sound and this many of those after it that are loud enough. */
const PARTNERS = 6;
const MOST_STARTS = 120;
export const LONGEST_ECHO = 0.4;
/** Delays that differ by less than this are one echo's. */
export const SAME_DELAY = 0.003;

/** The time taken by `count` flights, as a multiple of the flight before them. */
const spanOf = (ratio: number, count: number) => (ratio * (1 - ratio ** count)) / (1 - ratio);

/** Whether a tap can be placed `count` landings on. Among short flights, any sound would seem to fit. */
const canTell = (flight: number, count: number) =>
  flight >= count ** 2 * FLIGHTS.shortest && flight <= FLIGHTS.longest;

/** The ratio of the flights among three taps, whichever landings they are. */
function ratioOf(a: Tap, b: Tap, c: Tap): number {
  const [first, second] = [b.landing - a.landing, c.landing - b.landing];
  const seen = (c.time - b.time) / (b.time - a.time);
  if (first === 1 && second === 1) return seen;
  let [low, high] = [0.01, 1.5];
  for (let step = 0; step < 20; step++) {
    const ratio = (low + high) / 2;
    if ((ratio ** first * spanOf(ratio, second)) / spanOf(ratio, first) < seen) low = ratio;
    else high = ratio;
  }
  return low;
}

export const overallRatio = (taps: Tap[]): number =>
  ratioOf(taps[0], taps[taps.length >> 1], taps[taps.length - 1]);

/** The ratio at one end of a series, from the last few taps there: it drifts as the ball slows. */
function ratioAt(taps: Tap[], direction: 1 | -1): number {
  const near = direction > 0 ? taps.slice(-6) : taps.slice(0, 4);
  return Math.min(overallRatio(near), RATIOS.most);
}

/** When the tap `count` landings past one end of a series is due, and the flight just before it. */
export function due(taps: Tap[], direction: 1 | -1, count: number) {
  const [inner, end] = direction > 0 ? taps.slice(-2) : [taps[1], taps[0]];
  const ratio = ratioAt(taps, direction) ** direction;
  const between = Math.abs(end.landing - inner.landing);
  const outermost = ((end.time - inner.time) * ratio ** between) / spanOf(ratio, between);
  return {
    time: end.time + outermost * spanOf(ratio, count),
    flight: Math.abs(outermost) * ratio ** count,
  };
}

function firstAfter(onsets: Onset[], time: number): number {
  let [low, high] = [0, onsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (onsets[middle].time <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}

const within = (onsets: Onset[], from: number, to: number) =>
  onsets.slice(firstAfter(onsets, from), firstAfter(onsets, to));

/** From 0, for sounds that are alike, to 1, for a click and a thud. */
export const unlikeness = (a: Onset, b: Onset): number => 1 - dot(a.timbre, b.timbre);

/** Taps sound alike and fade by a few decibels each. A knock or an echo breaks that pattern. */
function soundCost(earlier: Onset, later: Onset, landings: number, ratio: number): number {
  const change = later.level - earlier.level;
  const fastestFade = landings * 30 * Math.log10(ratio) - 3;
  const excess = Math.max(0, change - 3, fastestFade - change);
  return (
    Math.min(8, (excess / 4) ** 2) +
    Math.min(3, 10 * Math.max(0, unlikeness(earlier, later) - 0.08))
  );
}

/** Sounds a second that are loud enough to be mistaken for this one. */
function crowding(onsets: Onset[], { time, level }: Onset, flight: number): number {
  const rivals = within(onsets, time - 0.9 * flight, time + 0.9 * flight);
  return rivals.filter((rival) => rival.level > level - 4).length / (1.8 * flight);
}

/** The best tap to add at one end, and what it adds to the score. */
function nextTap(onsets: Onset[], taps: Tap[], direction: 1 | -1, scatter: number) {
  const end = direction > 0 ? taps[taps.length - 1] : taps[0];
  const ratio = ratioAt(taps, direction);
  // The air takes most from the first and fastest flights, so those are the least regular.
  const looseness = direction < 0 || taps.length < 5 ? 1.5 : 1;
  let best: { tap: Tap; gain: number } | undefined;
  for (let count = 1; count <= 1 + MOST_MISSED_IN_A_ROW; count++) {
    const { time, flight } = due(taps, direction, count);
    if (!canTell(flight, count)) break;
    const spread = Math.hypot(looseness * scatter * flight, 2 * TIMING_ERROR) * count ** 1.3;
    const reach = Math.min(8 * spread, 0.3 * flight);
    for (const onset of within(onsets, time - reach, time + reach)) {
      // Student's t with four degrees, since a real ball sometimes lands on its seam.
      const density = (0.375 / spread) * (1 + ((onset.time - time) / spread) ** 2 / 4) ** -2.5;
      const [earlier, later] = direction > 0 ? [end, onset] : [onset, end];
      const gain =
        Math.log(density / crowding(onsets, onset, flight)) -
        soundCost(earlier, later, count, ratio) -
        COST_OF_A_MISS * (count - 1) +
        (direction < 0 && onset.level > end.level - 1 && unlikeness(onset, end) < 0.05
          ? ALIKE_AND_EARLY
          : 0);
      if (!best || gain > best.gain)
        best = { tap: { ...onset, landing: end.landing + direction * count }, gain };
    }
  }
  return best;
}

/** A poor tap is kept only if good ones follow it. */
function extend(onsets: Onset[], series: Series, direction: 1 | -1, scatter: number): Series {
  let [best, trial] = [series, series];
  while (trial.score > best.score - 9) {
    const next = nextTap(onsets, trial.taps, direction, scatter);
    if (!next) break;
    const taps = direction > 0 ? [...trial.taps, next.tap] : [next.tap, ...trial.taps];
    trial = { taps, score: trial.score + next.gain };
    if (trial.score > best.score) best = trial;
  }
  return best;
}

/** Every three sounds that could be a ball's, with no tap missed among them or with one. */
function* beginnings(onsets: Onset[]): Generator<Series> {
  const partnersOf = ({ time, level }: Onset) =>
    within(onsets, time + FLIGHTS.shortest, time + FLIGHTS.longest)
      .filter((later) => later.level > level - 20)
      .slice(0, 4 * PARTNERS)
      .sort((a, b) => b.level - a.level)
      .slice(0, PARTNERS);
  const loudest = [...onsets].sort((a, b) => b.level - a.level).slice(0, MOST_STARTS);
  for (const a of loudest)
    for (const b of partnersOf(a))
      for (const c of partnersOf(b))
        for (const last of [2, 3]) {
          const taps = [
            { ...a, landing: 0 },
            { ...b, landing: 1 },
            { ...c, landing: last },
          ];
          const ratio = ratioAt(taps, 1);
          if (ratio < RATIOS.least || ratio >= RATIOS.most) continue;
          if (!canTell((b.time - a.time) * ratio ** (last - 1), last - 1)) continue;
          const cost = soundCost(a, b, 1, ratio) + soundCost(b, c, last - 1, ratio);
          yield { taps, score: -cost - COST_OF_A_MISS * (last - 2) };
        }
}

/** A ball is the loudest thing while it bounces, or nearly: a series among its echoes is not. */
function costOfLouderSounds(onsets: Onset[], taps: Tap[]): number {
  let louder = 0;
  for (let k = 1; k < taps.length; k++) {
    const [before, after] = [taps[k - 1], taps[k]];
    const level = Math.max(before.level, after.level);
    const between = within(onsets, before.time, after.time - 1e-6);
    louder += between.filter((onset) => onset.level > level - 1).length;
  }
  return louder;
}

/** An echo keeps the ball's rhythm, with a louder sound the same time before each of its taps. */
function isEchoOfAnother(onsets: Onset[], taps: Tap[]): boolean {
  const isLed = (tap: Tap, delay: number) =>
    within(onsets, tap.time - delay - SAME_DELAY, tap.time - delay + SAME_DELAY).some(
      ({ level }) => level > tap.level,
    );
  const early = taps.slice(0, 4);
  return within(onsets, taps[0].time - LONGEST_ECHO, taps[0].time - 2 * SAME_DELAY).some(
    ({ time }) => early.filter((tap) => isLed(tap, taps[0].time - time)).length >= 3,
  );
}

/** A clock or a footstep keeps time too, but does not quicken. */
function quickens(taps: Tap[]): boolean {
  const ratio = overallRatio(taps);
  return ratio < RATIOS.most && ratio ** (taps[taps.length - 1].landing - taps[0].landing) < 0.85;
}

/** Every series that the sounds could hold, the likeliest first. */
export function findSeries(onsets: Onset[]): Series[] {
  const found: Series[] = [];
  const keyOf = (taps: Tap[]) =>
    `${taps.map(({ time }) => time)} ${taps[2].landing - taps[0].landing}`;
  for (const scatter of SCATTERS) {
    const followed = new Set<string>();
    for (const beginning of beginnings(onsets)) {
      if (followed.has(keyOf(beginning.taps))) continue;
      const { taps, score } = extend(onsets, extend(onsets, beginning, 1, scatter), -1, scatter);
      // Any three from the middle of a series would only lead to it again.
      for (let k = 4; k + 3 <= taps.length; k++) followed.add(keyOf(taps.slice(k, k + 3)));
      if (quickens(taps) && !isEchoOfAnother(onsets, taps))
        found.push({ taps, score: score - costOfLouderSounds(onsets, taps) });
    }
  }
  return found.sort((a, b) => b.score - a.score);
}

/** When the taps that a series skips should have come. */
export function missedTimes(taps: Tap[]): number[] {
  return taps.slice(1).flatMap((after, k) => {
    const before = taps[k];
    const count = after.landing - before.landing;
    if (count === 1) return [];
    const ratio = overallRatio(taps.slice(Math.max(0, k - 2), k + 4));
    const share = (flights: number) => spanOf(ratio, flights) / spanOf(ratio, count);
    return Array.from(
      { length: count - 1 },
      (_, missed) => before.time + (after.time - before.time) * share(missed + 1),
    );
  });
}

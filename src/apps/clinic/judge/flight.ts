/** Measures a fall: which way is down, how strong gravity is, and what a bounce keeps. */
import { extentOf, mean, median, stepsOf } from '../../../base/series.ts';
import { frameTime, legsOf, share, spread, unbroken, type Leg, type Path } from './path.ts';

export interface Flight {
  /** The part of the path that was measured. */
  path: Path;
  /** 1 if y grows downward, and −1 if upward. */
  down: number;
  /** y, made to grow downward. */
  depth: number[];
  legs: Leg[];
  /** The falls that ended on something. */
  landings: Leg[];
  /** Units a second, each second. */
  gravity: number;
  /** What gravity adds to a step in one frame. */
  pull: number;
  /** Every frame of the fall added the same: there is no drag, and no rounding. */
  exact: boolean;
  /** Restitution, where it was read from the program's own variables. */
  kept?: number;
  /** The pull early and late in the first fall, if it grew steadily. */
  growth?: [early: number, late: number];
}

const LEAST_SAMPLES = 5;

/** The acceleration along a leg, if it gathers speed to its end as a falling thing does. */
function accelerationOf({ t, y }: Path, { from, to, sign }: Leg): number | undefined {
  // The last step may be cut short by the floor.
  const last = Math.min(to - 1, from + 240);
  const stride = Math.max(1, Math.floor((last - from) / 6));
  const speeds = [];
  for (let i = from; i + stride <= last; i += stride)
    speeds.push({
      time: (t[i] + t[i + stride]) / 2,
      speed: (sign * (y[i + stride] - y[i])) / (t[i + stride] - t[i]),
    });
  const values = speeds.map(({ speed }) => speed);
  const [, top] = extentOf(values);
  const finalSpeed = (sign * (y[to - 1] - y[to - 3])) / (t[to - 1] - t[to - 3]);
  if (
    values[0] > 0.95 * top ||
    finalSpeed < 0.6 * top ||
    stepsOf(values).some((gain) => gain < -0.12 * top)
  )
    return;
  const peak = speeds.find(({ speed }) => speed >= 0.97 * top) ?? speeds[0];
  // Gravity adds speed all the way, where a knock from another ball adds it at once.
  const gains = stepsOf(values.slice(0, speeds.indexOf(peak) + 1));
  if (gains.length < 2 || share(gains, (gain) => gain > 0.25 * mean(gains)) < 0.6) return;
  return (peak.speed - speeds[0].speed) / (peak.time - speeds[0].time) || undefined;
}

/** A fall that is stopped but not lifted out goes on, by one frame of gravity at a time. That is two legs. */
function cutAtStops(values: number[], legs: Leg[]): Leg[] {
  return legs.flatMap((leg) => {
    const { from, to, sign } = leg;
    const steps = stepsOf(values.slice(from, to + 1)).map(Math.abs);
    const pull = median(stepsOf(steps.slice(0, 9)));
    const stop = steps.findLastIndex((step) => step > 1.5 * pull) + 1;
    if (!(pull > 0 && steps[stop - 1] > LEAST_SAMPLES * pull) || steps.length - stop < 30)
      return [leg];
    return [
      [from, from + stop],
      [from + stop, to],
    ].map(([from, to]) => ({ from, to, sign, size: Math.abs(values[to] - values[from]) }));
  });
}

export function flightOf(whole: Path): Flight | undefined {
  const path = unbroken(whole, 'y');
  const legsAlong = (values: number[]) => cutAtStops(values, legsOf(values, 0.02 * path.pixel));
  const long = legsAlong(path.y).filter(
    ({ from, to, size }) => to - from >= LEAST_SAMPLES && size > 4 * path.pixel,
  );
  // A ball that is thrown hard shows its gravity only after a bounce or two.
  for (const leg of long.slice(0, 8)) {
    const rough = accelerationOf(path, leg);
    if (!rough) continue;
    const down = leg.sign;
    const depth = path.y.map((y) => down * y);
    const legs = legsAlong(depth);
    const frame = frameTime(path);
    const gains = stepsOf(stepsOf(depth.slice(leg.from, Math.min(leg.to, leg.from + 60))));
    const usual = median(gains.slice(0, 9));
    const exact =
      usual > 0 && share(gains.slice(0, 14), (gain) => Math.abs(gain / usual - 1) < 0.004) > 0.75;
    const rises = stepsOf(gains);
    const rise = median(rises);
    const grows =
      rises.length > 4 &&
      rise > 0.02 * usual &&
      share(rises, (each) => Math.abs(each / rise - 1) < 0.02) > 0.8;
    const pull = exact ? usual : rough * frame ** 2;
    // Shaking in a ceiling, before it has fallen at all, is not landing.
    const firstFall = legs.find(({ from, to, sign }) => sign > 0 && to - from > 2)?.from ?? 0;
    const isInCeiling = ({ from, to }: Leg) =>
      from < firstFall && depth[to] < depth[leg.from] + leg.size / 4;
    const landings = legs.filter(
      (each) =>
        each.sign > 0 &&
        each.to < depth.length - 3 &&
        each.size > 2 * path.pixel &&
        !isInCeiling(each),
    );
    const growth = grows ? ([gains[0], gains[gains.length - 1]] as [number, number]) : undefined;
    return { path, down, depth, legs, landings, gravity: pull / frame ** 2, pull, exact, growth };
  }
}

/** The top of each free arc that ends in a landing. A start that is already moving is not one. */
export const apexesOf = ({ depth, landings, pull, path }: Flight): number[] =>
  landings.flatMap(({ from }) =>
    // Coarse rounding makes the top flat, and the first step down a large one.
    depth[from + 1] - depth[from] <= 3 * pull + path.pixel || depth[from - 1] === depth[from]
      ? [from]
      : [],
  );

export interface Restitution {
  value: number;
  /** The speeds gave the same ratio at every bounce. Otherwise it is from the heights. */
  exact: boolean;
}

export function restitutionOf(flight: Flight): Restitution | undefined {
  const { depth, landings, pull, exact } = flight;
  if (!landings.length) return;
  if (flight.kept !== undefined) return { value: flight.kept, exact: true };
  const speeds = landings
    .filter(({ from, to }) => to - from > 8)
    .slice(0, 5)
    // A ball that lands exactly on the floor is turned round a frame later.
    .map(({ to }) => (depth[to + 1] === depth[to] && depth[to + 2] < depth[to] ? to + 1 : to))
    .map((to) => ({ before: depth[to - 1] - depth[to - 2], after: depth[to] - depth[to + 1] }));
  if (speeds.length && !(speeds[0].after > 0) && spread(depth.slice(landings[0].to)) < pull)
    return { value: 0, exact };
  // Gravity may come before the move, after it, or be left out in the frame of the bounce.
  const [steadiest] = [
    [1, 1],
    [0, 2],
    [0, 1],
    [1, 2],
  ]
    .map(([late, early]) =>
      speeds.map(({ before, after }) => (after + late * pull) / (before + early * pull)),
    )
    .map((ratios) => ({
      value: mean(ratios),
      doubt: spread(ratios) + Math.abs(ratios[0] - Math.round(100 * ratios[0]) / 100),
    }))
    .sort((a, b) => Math.round(1e6 * (a.doubt - b.doubt)));
  if (exact && steadiest.doubt < 0.001 * Math.min(speeds.length, 3))
    return { value: steadiest.value, exact: speeds.length > 2 };
  const heights = apexesOf(flight)
    .slice(0, 4)
    .map((apex) => depth[landings[0].to] - depth[apex]);
  const ratios = heights
    .slice(1)
    .map((height, i) => Math.sqrt(height / heights[i]))
    .filter(Number.isFinite);
  if (ratios.length && heights[1] > heights[0] / 20) return { value: median(ratios), exact: false };
  // It never rose again, so only its first step back shows the bounce.
  return speeds[0]?.after > 0
    ? { value: (speeds[0].after + pull) / (speeds[0].before + pull), exact: false }
    : undefined;
}

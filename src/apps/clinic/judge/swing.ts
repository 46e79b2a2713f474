/** Judges something that swings to and fro, as on a spring or under too strong a drag. */
import { extentOf, stepsOf } from '../../../base/series.ts';
import { fault, passed, type Finding } from './finding.ts';
import type { Flight } from './flight.ts';
import { isPutBack } from './ground.ts';
import { AXES, legsOf, spread, type Leg, type Path } from './path.ts';

const MOST_SWINGS = 200;

/** It slows into its turn as a wave does, where a bounce turns at speed. */
function isSmooth(values: number[], { from, to, size }: Leg): boolean {
  const [, kick] = extentOf(stepsOf(stepsOf(values.slice(to - 1, to + 2))).map(Math.abs));
  return to - from <= 2 || kick < 2 * size * (Math.PI / (to - from)) ** 2;
}

export function judgeSwings(path: Path): Finding[] {
  return AXES.flatMap((axis) => {
    const values = path[axis];
    const every = legsOf(values, 0.02 * path.pixel);
    // A browser will not put an element much further off than this.
    const huge = every.findIndex(({ size }) => size > 1e6 * path.pixel);
    const all = every.slice(0, huge < 0 ? MOST_SWINGS : Math.max(6, huge));
    // The last swing is cut short, and the first may begin anywhere.
    const legs = all.slice(1, all.length > 5 ? -1 : undefined);
    if (legs.length < 4 || !legs.every((leg) => isSmooth(values, leg))) return [];
    const sizes = legs.map(({ size }) => size);
    const changes = stepsOf(sizes);
    const [first, last] = [sizes[0], sizes[sizes.length - 1]];
    const frames = (legs[legs.length - 1].to - legs[0].from) / legs.length;
    if (frames > 4 && last < first / 2 && changes.every((change) => change < 0))
      return [passed('blows-up')];
    // Energy from the step grows it by a share each time. Being shaken adds ever less.
    const gains = changes.map((change, i) => Math.log1p(change / sizes[i]));
    const half = gains.length >> 1;
    const [early, late] = [gains.slice(0, half), gains.slice(-half)].map((part) =>
      part.reduce((sum, each) => sum + each),
    );
    if (!(last > 1.5 * first && gains.every((gain) => gain > 0) && late > 0.7 * early)) return [];
    const tenfold = sizes.findIndex((size) => size > 10 * first);
    const swings = tenfold < 0 ? legs.length - 1 : tenfold;
    const time = path.t[legs[swings].to];
    const code = frames < 1.5 ? 'flips' : 'swings-grow';
    return [
      fault('blows-up', { code, first, last: sizes[swings], swings }, time, {
        axis,
        during: [path.t[0], time],
      }),
    ];
  });
}

/** A floor that is too stiff a spring throws the ball out by how deep one frame happened to take it. */
export function judgeSpringyFloor(flight: Flight): Finding[] {
  const { path, depth, landings, pull, exact } = flight;
  const fastest = (from: number, to: number) =>
    extentOf(stepsOf(depth.slice(from, to + 1)).map(Math.abs))[1];
  // A ball that is drawn before it is put back has that lift in its first step out.
  const rebound = (to: number) => Math.min(fastest(to, to + 3), fastest(to + 1, to + 4) + pull);
  const bounces = landings
    .filter(({ from, to }) => to - from > 4)
    .map(({ to }) => ({ to, before: fastest(to - 4, to), after: rebound(to) }));
  // A ramp may turn sideways speed into upward.
  const isTurned = (i: number) =>
    spread(stepsOf(path.x.slice(i - 2, i + 3))) > (exact ? 0.01 : 1) * path.pixel;
  const most = (before: number) =>
    exact ? 1.03 * before + 2 * pull : 1.25 * before + 3 * pull + path.pixel;
  const kick = bounces.find(({ before, after, to }) => after > most(before) && !isTurned(to));
  // A game that kicks its ball does so from the floor itself, or at one speed.
  const isErratic =
    kick &&
    (!isPutBack(flight) || spread(bounces.map(({ to }) => depth[to])) > path.pixel) &&
    spread(bounces.map(({ after }) => after)) > 0.05 * kick.after + 1.5 * pull;
  if (!isErratic) return [];
  const { before, after, to } = kick;
  return [fault('blows-up', { code: 'thrown-out', before, after }, path.t[to])];
}

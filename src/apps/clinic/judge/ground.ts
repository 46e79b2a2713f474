/** Tells a level floor from a ramp, stairs or a lift, on which going lower is no fault. */
import { extentOf, median, stepsOf } from '../../../base/series.ts';
import { fault, passed, type Finding } from './finding.ts';
import type { Flight } from './flight.ts';
import { share, spread, type Leg } from './path.ts';

/** An overlap that nobody would see: a resting ball may sag by a few frames' worth of gravity. */
export const slackOf = ({ path, pull }: Flight): number =>
  2 * path.pixel + 3 * pull + path.radius / 10;

/** The last whole step of a fall. */
export const strideOf = ({ depth }: Flight, { to }: Leg): number => depth[to - 1] - depth[to - 2];

/** The code stops the ball at the surface, so wherever it lies, that is where the surface is. */
export function isPutBack(flight: Flight): boolean {
  const { depth, landings, exact, path } = flight;
  const rounding = exact ? 0 : path.pixel;
  const isCutShort = (landing: Leg) =>
    depth[landing.to] - depth[landing.to - 1] < 0.99 * strideOf(flight, landing) - rounding;
  const falls = landings.filter(({ from, to }) => to - from > 4);
  return share(falls, isCutShort) >= 0.5;
}

/** Whether the ground is at one height in all these landings, and where the ball rolls after them. */
export function isLevel(flight: Flight, landings = flight.landings): boolean {
  const { depth, path } = flight;
  const levels = landings.map(({ to }) => depth[to]);
  const changes = stepsOf(levels);
  const isStaircase = (way: number) =>
    changes.length > 2 && changes.every((change) => way * change > 0.5 * path.pixel);
  const rolls = path.t[depth.length - 1] - path.t[landings.at(-1)?.to ?? 0] > 3;
  if (rolls) levels.push(extentOf(depth.slice(landings.at(-1)?.to))[1], depth[depth.length - 1]);
  // The frames on either side of a bounce may each be most of a step from the floor.
  const [, stride] = extentOf([0, ...landings.map((landing) => strideOf(flight, landing))]);
  const isAloft = flight.legs.at(-1)?.to === depth.length - 1 && !isSettled(flight);
  return (
    spread(isAloft ? levels.slice(0, landings.length) : levels) <= stride + slackOf(flight) &&
    !isStaircase(1) &&
    !isStaircase(-1)
  );
}

/** Gravity no longer changes its speed, so something bears it. */
function isSettled({ depth, pull }: Flight): boolean {
  const steps = stepsOf(depth.slice(-30));
  return Math.abs(steps[steps.length - 1] - steps[0]) < 0.3 * pull * steps.length;
}

/** A ramp that it bounces along must change its sideways speed. */
export function judgeRamp(flight: Flight): Finding[] {
  const { path, depth, landings } = flight;
  const { t, x, pixel } = path;
  // On a rising ramp the lowest point may come a frame before the contact.
  const rise = (i: number) => depth[i] - depth[i + 1];
  const contacts = landings.slice(0, 3).map(({ to }) => to + Number(rise(to) < rise(to + 1)));
  if (contacts.length < 3) return [];
  const [first, middle, last] = contacts;
  const gradient = (depth[last] - depth[first]) / (x[last] - x[first]);
  const miss = depth[first] + gradient * (x[middle] - x[first]) - depth[middle];
  const isRamp =
    Math.abs(gradient) > 0.05 &&
    Math.abs(depth[last] - depth[first]) > slackOf(flight) &&
    Math.abs(miss) < 0.1 * pixel;
  if (!isRamp) return [];
  const turn = (i: number) => Math.abs(x[i + 2] - x[i + 1] - (x[i - 1] - x[i - 2]));
  if (contacts.some((i) => turn(i) > 0.02 * pixel)) return [passed('ignores-slope')];
  const angle = (Math.atan(Math.abs(gradient)) * 180) / Math.PI;
  // With no picture, it could be a level floor that is moving.
  const grade = path.look === 'values' ? 'caution' : 'fault';
  return [fault('ignores-slope', { code: 'flat-bounce', angle }, t[first], { grade })];
}

/** Sliding on the level, it is checked at places that are evenly spaced, however slow it has become. */
export function judgeSeams(flight: Flight): Finding[] {
  const { path, depth } = flight;
  const { t, x, pixel } = path;
  const final = depth[depth.length - 1];
  const from = depth.findLastIndex((each) => Math.abs(each - final) > slackOf(flight)) + 1;
  const steps = stepsOf(x);
  const lossAt = (i: number) => 1 - steps[i] / steps[i - 1];
  const turn = steps.findIndex((step, i) => i > from && step * steps[i - 1] < 0);
  const checks = [...steps.slice(0, turn < 0 ? undefined : turn).keys()].filter(
    (i) =>
      i > from + 2 &&
      Math.abs(steps[i - 1]) > 0.2 * pixel &&
      lossAt(i) > 0.005 &&
      [1, 2].every((back) => Math.abs(lossAt(i - back)) < lossAt(i) / 5) &&
      // Rounding to whole pixels gives a short step now and then, but the speed comes back.
      steps.slice(i + 2, i + 12).every((step) => Math.abs(step / steps[i - 1]) < 0.99),
  );
  // One seam may check it in two frames running.
  const trips = checks.filter((i) => !checks.includes(i - 1));
  if (trips.length < 3) return [];
  const gaps = stepsOf(trips.map((i) => x[i]));
  const spacing = Math.abs(median(gaps));
  const [first, last] = [trips[0], trips[trips.length - 1]].map((i) => Math.abs(steps[i - 1]));
  if (spread(gaps) > Math.min(2 * first, 0.15 * spacing) || last > 0.85 * first) return [];
  const evidence = { code: 'trips', times: trips.length, spacing } as const;
  // The floor may be meant to be ribbed.
  return [fault('catches-on-seams', evidence, t[trips[0]], { grade: 'caution', axis: 'x' })];
}

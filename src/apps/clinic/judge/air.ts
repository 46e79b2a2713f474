/** Judges drag. */
import { extentOf, median, stepsOf } from '../../../base/series.ts';
import { fault, passed, type Finding } from './finding.ts';
import { frameTime, spread, type Path } from './path.ts';

const [LEAST_FRAMES, MOST_FRAMES] = [10, 60];

const isSteady = (values: number[], within: number) => spread(values) < within * median(values);

/** Drag that grows with the square of the speed must go by the whole speed. */
function judgeAxes({ t, x, y }: Path, until: number): Finding[] {
  const [across, down] = [x, y].map((values) =>
    stepsOf(values.slice(0, Math.min(until, MOST_FRAMES))),
  );
  // Flying freely, it slows sideways in every frame, and never turns round.
  const isFree = (step: number, i: number) => step / across[i] > 0.5 && step / across[i] < 1;
  const from = across.slice(1).findIndex(isFree);
  const end = across.slice(1).findIndex((step, i) => i > from && !isFree(step, i));
  const steps = across.slice(from, end < 0 ? undefined : end + 1).map(Math.abs);
  if (from < 0 || steps.length < LEAST_FRAMES || steps[steps.length - 1] > 0.8 * steps[0])
    return [];
  const losses = stepsOf(steps).map((change, i) => -change / steps[i] ** 2);
  const steepness = losses.map((_, i) => Math.hypot(1, down[from + i] / steps[i]));
  const [least, most] = extentOf(steepness);
  if (most < 1.25 * least) return [];
  if (isSteady(losses, 0.03))
    return [
      fault('drag-by-axis', { code: 'axis-drag', ratio: most }, t[from + steepness.indexOf(most)], {
        axis: 'x',
      }),
    ];
  const alongPath = losses.map((loss, i) => loss / steepness[i]);
  return isSteady(alongPath, 0.1) ? [passed('drag-by-axis')] : [];
}

/** Once drag takes more than this share, a harder throw comes out slower than a softer one. */
const TOO_MUCH = 0.5;

/** Squared drag that is subtracted takes a share in proportion to the speed, and so may take it all. */
function judgeSubtraction({ t, x, y, pixel }: Path): Finding[] {
  const [across, down] = [x, y].map(stepsOf);
  const takenAt = (i: number) => 1 - across[i + 1] / across[i];
  const speedAt = (i: number) => Math.hypot(across[i], down[i]);
  const start = across.findIndex((step, i) => {
    if (!(Math.abs(step) > pixel && takenAt(i) > 0.125)) return false;
    const frames = [i, i + 1, i + 2, i + 3];
    const strengths = frames.map((frame) => takenAt(frame) / speedAt(frame));
    return (
      strengths.every((strength) => strength > 0) &&
      isSteady(strengths, Math.min(0.05, 0.15 * takenAt(i))) &&
      speedAt(i) > 1.25 * speedAt(i + 3)
    );
  });
  if (start < 0) return [];
  const [step, taken] = [speedAt(start), takenAt(start)];
  const grade = taken > TOO_MUCH ? 'fault' : 'caution';
  const evidence = { code: 'drag-overdone', step, taken, limit: step / taken } as const;
  return [fault('drag-reverses', evidence, t[start], { grade, axis: 'x' })];
}

/**
 * The launch is the fastest moment, and is often over before anything is drawn. `across` holds the first
 * sideways steps that the ball's own variable stood for, and `limit` the step of which drag takes all.
 */
export function judgeLaunch(across: number[], limit: number): Finding | undefined {
  for (const [i, before] of across.slice(0, -1).entries()) {
    const taken = 1 - across[i + 1] / before;
    const step = taken * limit;
    // A wall or the player may change it too, but not by what drag would at such a speed.
    const isDrag = Math.abs(before) > 0.3 * step && Math.abs(before) < 1.15 * step;
    if (taken > TOO_MUCH && isDrag)
      return fault('drag-reverses', { code: 'drag-overdone', step, taken, limit }, 0, {
        axis: 'x',
      });
  }
}

/** A ball that keeps less of its speed than this through a second drifts like a balloon. */
const FLOATY = 0.2;

/** Under a fixed share, what a fall gains in each frame shrinks by that share. */
function judgeFloating(path: Path): Finding[] {
  const { t, y, pixel } = path;
  const from = y.findIndex((each) => each !== y[0]);
  const steps = stepsOf(y.slice(from, from + LEAST_FRAMES + 3));
  const gains = stepsOf(steps);
  const shares = gains.slice(1).map((gain, i) => gain / gains[i]);
  const kept = median(shares);
  const isFixed = shares.every((each) => Math.abs(each - kept) < 0.002);
  if (shares.length < LEAST_FRAMES || !isFixed || !(kept > 0.5)) return [];
  const frame = frameTime(path);
  // With no gravity this is zero, and the thing is only coasting or easing to a stop.
  const limit = Math.abs(steps[0] + gains[0] / (1 - kept));
  if (kept ** (1 / frame) > FLOATY || limit < 0.2 * pixel) return [];
  const evidence = { code: 'keeps-share', kept, limit: limit / frame } as const;
  return [fault('floaty', evidence, t[from], { grade: 'caution' })];
}

/** `until` is the sample at which its first flight ends. */
export const judgeDrag = (path: Path, until: number): Finding[] => [
  ...judgeAxes(path, until),
  ...judgeSubtraction(path),
  ...judgeFloating(path),
];

/** Compares a run with the same run at another frame rate, or after a spell in a hidden tab. */
import { shortWay } from '../../../base/geometry.ts';
import { extentOf, stepsOf } from '../../../base/series.ts';
import type { Axis } from '../sandbox/trial.ts';
import { fault, passed, type Finding } from './finding.ts';
import {
  AXES,
  between,
  frameTime,
  indexAt,
  jumpsIn,
  legsOf,
  moves,
  spread,
  type Path,
} from './path.ts';

const LONGEST_COMPARISON = 2;

/** Frame for frame the two are the same, so the code takes no notice of time. */
export function ignoresTime(usual: Path, other: Path): boolean {
  const same = (a: number[] = [], b: number[] = []) =>
    a.slice(0, 25).every((value, i) => Math.abs(value - (b[i] ?? value)) < 1e-6);
  return same(usual.x, other.x) && same(usual.y, other.y) && same(usual.angle, other.angle);
}

function valueAt(t: number[], values: number[], time: number): number {
  const i = indexAt(t, time);
  return i + 1 < t.length && time > t[i]
    ? values[i] + ((values[i + 1] - values[i]) * (time - t[i])) / (t[i + 1] - t[i])
    : values[i];
}

/** Up to the first thing that it meets, since a bounce falls in a different place at each rate. */
function compare(
  usual: Path,
  other: Path,
  axis: Axis | 'angle',
  rate: number,
): Finding | undefined {
  const turning = axis === 'angle';
  const seriesOf = (path: Path) => {
    if (!turning) return path[axis];
    let total = 0;
    return [
      0,
      ...stepsOf(path.angle ?? []).map((step) => (total += (shortWay(step) * 180) / Math.PI)),
    ];
  };
  const [a, b] = [usual, other].map(seriesOf);
  const least = turning ? 1 : usual.pixel;
  const [leg] = legsOf(a, 0.02 * least);
  if (!leg) return;
  const end = Math.min(leg.to - 1, turning ? Infinity : (jumpsIn(usual, axis)[0] ?? Infinity) - 1);
  const start = usual.t[leg.from];
  const seconds = Math.min(
    LONGEST_COMPARISON,
    usual.t[end] - start,
    other.t[other.t.length - 1] - start,
  );
  if (!(seconds > 0.15)) return;
  const frame = Math.max(frameTime(usual), frameTime(other));
  const gone = (path: Path, values: number[], time: number) =>
    leg.sign * (valueAt(path.t, values, time) - values[0]);
  for (const part of [Math.min(0.25, 0.12 / seconds), 0.25, 0.5, 1]) {
    const time = start + part * seconds;
    // Honest methods differ by a frame or two's worth of motion.
    const [low, high] = extentOf(
      [-2.5, 0, 2.5].map((frames) =>
        gone(usual, a, Math.min(time + frames * frame, usual.t[leg.to])),
      ),
    );
    const found = gone(other, b, time);
    // Each is measured from where it was first drawn, which may be a frame into its motion.
    const margin = 0.04 * high + 1.5 * least + Math.abs(a[1] - a[0]);
    if (found > low - margin && found < high + margin) continue;
    if (part === 1 && time + 2.5 * frame > usual.t[leg.to] && found > high) continue;
    const values = { seconds: time - start, usual: gone(usual, a, time), other: found, rate };
    const isDrag =
      !turning &&
      found < low === rate > 60 &&
      found > 0 &&
      gone(other, b, start + 0.1) > 0.6 * gone(usual, a, start + 0.1);
    return fault(
      'frame-rate',
      isDrag ? { code: 'drag-differs', ...values } : { code: 'rate-differs', ...values, turning },
      time,
      { axis },
    );
  }
  return passed('frame-rate');
}

/** `isGivenTime` is true if the code was handed a time step, and so has no reason to ignore it. */
export function judgeFrameRate(
  usual: Path,
  other: Path,
  rate: number,
  isGivenTime: boolean,
): Finding[] {
  if (!isGivenTime && ignoresTime(usual, other)) {
    // Something that snaps to its target has no pace.
    const changes = [other.x, other.y, other.angle ?? []].flatMap(stepsOf).filter(Boolean);
    if (changes.length <= 6) return [passed('frame-rate')];
    const ratio = frameTime(usual) / frameTime(other);
    return ratio > 1.5
      ? [fault('frame-rate', { code: 'per-frame', ratio, rate }, 0, { grade: 'caution' })]
      : ratio === 1
        ? [passed('frame-rate')]
        : [];
  }
  // Something that wanders at random differs between any two runs.
  if (AXES.some((axis) => legsOf(usual[axis].slice(0, 12), 0.02 * usual.pixel).length > 2))
    return [];
  return (moves(usual) ? AXES : (['angle'] as const)).flatMap(
    (axis) => compare(usual, other, axis, rate) ?? [],
  );
}

/** `axes` are those along which its own run stayed between surfaces. */
export function judgeHiddenTab(
  usual: Path,
  other: Path,
  axes: Axis[],
  hidden: { time: number; seconds: number },
): Finding[] {
  const back = hidden.time + hidden.seconds;
  const after = between(other, back + 0.05, Infinity);
  if (!axes.length || after.t.length < 30) return [];
  for (const axis of axes) {
    const [low, high] = extentOf(usual[axis]);
    const [least, most] = extentOf(after[axis]);
    const beyond = Math.max(low - least, most - high);
    const room = Math.max(
      spread(usual[axis]),
      usual.stage?.[axis === 'x' ? 'width' : 'height'] ?? 0,
    );
    if (beyond > 0.75 * room)
      return [
        fault('hidden-tab', { code: 'flung', hidden: hidden.seconds, beyond }, back, {
          axis,
          during: [back - 0.5, back + 3],
        }),
      ];
  }
  return [passed('hidden-tab')];
}

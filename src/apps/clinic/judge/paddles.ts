/** Judges how a ball meets a paddle. */
import { stepsOf } from '../../../base/series.ts';
import type { Axis } from '../sandbox/trial.ts';
import { fault, type Finding } from './finding.ts';
import { flightOf } from './flight.ts';
import { AXES, indexAt, otherAxis, spread, type Path } from './path.ts';

const LEAST_CARRY = 20;

const roams = (path: Path) => AXES.every((axis) => spread(path[axis]) > path.pixel);

/** It keeps to one line, beside a ball. As it follows that ball it may look like a ball itself. */
export const isPaddle = (path: Path, others: Path[]): boolean =>
  !!path.size &&
  path.look !== 'round' &&
  Math.max(path.size.x, path.size.y) > 4 * path.radius &&
  !roams(path) &&
  others.some((other) => other !== path && (other.look === 'round' || roams(other))) &&
  !flightOf(path)?.exact;

/** The two along the axis that the paddle faces, in each frame of the ball. */
function facing(ball: Path, paddle: Path, size: Record<Axis, number>) {
  const axis: Axis = size.x < size.y ? 'x' : 'y';
  const across = otherAxis(axis);
  const frames = ball.t.map((time) => indexAt(paddle.t, time));
  const gaps = frames.map((frame, i) => paddle[axis][frame] - ball[axis][i]);
  const steps = stepsOf(ball[axis]);
  return {
    axis,
    gaps,
    steps,
    /** The gap at which they touch. */
    reach: size[axis] / 2 + ball.radius,
    isInLine: (i: number, ahead = 0) => {
      const values = ball[across];
      const at = values[i] + ahead * (values[i] - values[i - 1]);
      return Math.abs(at - paddle[across][frames[i]]) < size[across] / 2 - ball.radius;
    },
  };
}

type Facing = ReturnType<typeof facing>;

/** One step takes it from before the paddle to behind it, and it goes on or is served again. */
function passing({ t }: Path, { axis, gaps, steps, reach, isInLine }: Facing): Finding[] {
  const isTurned = (step: number, i: number) =>
    step * steps[i + 1] < 0 && Math.abs(gaps[i + 1]) < reach + Math.abs(step) && isInLine(i + 1);
  const frame = steps.findIndex((next, i) => {
    const step = steps[i - 1];
    const ahead = gaps[i] * Math.sign(step);
    const isServed = next / step < -2.5;
    const goesOn = next / step > 0.9 && !(steps[i + 1] / step < 0 && steps[i + 1] / step > -2.5);
    return (
      ahead > reach &&
      Math.abs(step) - ahead > reach &&
      isInLine(i) &&
      isInLine(i, 1) &&
      (isServed || goesOn)
    );
  });
  if (frame < 0) return [];
  const isSolid = steps.some((step, i) => isTurned(step, i) && Math.abs(steps[i + 1] / step) < 2.5);
  const evidence = { code: 'through-paddle', step: Math.abs(steps[frame - 1]) } as const;
  return isSolid ? [fault('tunnels', evidence, t[frame], { axis })] : [];
}

/** It came at the paddle, and is now pushed along on its face. A game may mean to catch it. */
function carrying({ t, pixel }: Path, { axis, gaps, steps, reach }: Facing): Finding[] {
  const isPushed = (i: number) =>
    Math.abs(steps[i]) > 0.2 * pixel &&
    steps[i] * gaps[i] < 0 &&
    Math.abs(Math.abs(gaps[i]) - reach) < 2 * Math.abs(steps[i]) + pixel;
  const from = steps.findIndex(
    (step, i) =>
      steps[i - 2] * step < 0 &&
      Array.from({ length: LEAST_CARRY }, (_, k) => i + k).every(isPushed),
  );
  if (from < 0) return [];
  let to = from;
  while (isPushed(to)) to++;
  const seconds = t[to] - t[from];
  const speed = Math.abs(steps.slice(from, to).reduce((sum, step) => sum + step)) / seconds;
  const evidence = { code: 'carried', seconds, speed } as const;
  return [fault('carried-by-paddle', evidence, t[from], { grade: 'caution', axis })];
}

/** `falls` if gravity acts, which holds a ball on a rising paddle as it should. */
export function judgePaddle(ball: Path, paddle: Path, falls: boolean): Finding[] {
  if (!paddle.size) return [];
  const pair = facing(ball, paddle, paddle.size);
  return [...passing(ball, pair), ...(falls && pair.axis === 'y' ? [] : carrying(ball, pair))];
}

import { check, defineExercise, disturbed, figure, near, varied } from '#/exercises';
import { launched, speedOf } from './flight.ts';
import type { Ball } from '#/steps/types.ts';

const degrees = ({ vx, vy }: Ball) => (180 / Math.PI) * Math.atan2(vy, vx);
const thrown = (speed: number, angle: number) => launched(speed, angle, 0.1);

/** A second of coasting, after which v has become v / (1 + k·v). */
const coasts = (
  title: string,
  rates: number[],
  aim: (index: number) => number,
  [slowest, fastest] = [5, 30],
) =>
  varied(12, (between, i) => {
    const [speed, k, rate] = [
      between(slowest, fastest),
      between(0.01, 0.1),
      rates[i % rates.length],
    ];
    return check({
      title,
      args: [thrown(speed, aim(i)), 1 / rate, k],
      calls: rate,
      judge({ start: [before], end: [after] }) {
        const [should, did] = [speed / (1 + k * speed), speedOf(after)];
        // Enough for any method that is right as frames get short.
        if (!near(did, should, (speed - should) / rate))
          return `Sent off at ${speed} m/s and ${figure(aim(i))}° with \`k\` at ${k}, it should be doing ${figure(should, did)} m/s a second later. At ${rate} frames a second it was doing ${figure(did, should)}.`;
        if (!near(degrees(after), aim(i), 0.1))
          return `It set off at ${figure(aim(i))}° and ended up heading at ${figure(degrees(after), aim(i))}°. Drag should only slow it.`;
        return disturbed(before, after, ['x', 'y']);
      },
    });
  });

const longFrames = varied(12, (between, i) => {
  const [speed, dt] = [between(60, 120), between(0.1, 0.5)];
  const aim = launched(1, [0, -90, 135][i % 3]);
  return check({
    title: 'Survives a long frame',
    args: [{ ...thrown(0, 0), vx: speed * aim.vx, vy: speed * aim.vy }, dt, 0.2],
    judge({ end: [after] }) {
      const should = speed / (1 + 0.2 * speed * dt);
      const onward = after.vx * aim.vx + after.vy * aim.vy;
      if (!near(onward, should, 0.1 * should))
        return `In one frame of ${dt} s, a shuttlecock at ${speed} m/s should slow to ${figure(should, onward)} m/s. It ${onward < 0 ? 'turned round, and ' : ''}ended at ${figure(onward, should)}.`;
    },
  });
});

const still = check({
  title: 'Leaves a still ball alone',
  args: [thrown(0, 0), 1 / 60, 0.1],
  judge: ({ start: [before], end: [after] }) => disturbed(before, after, ['vx', 'vy']),
});

const solution = `
function drag(ball, dt, k) {
  const share = k * Math.hypot(ball.vx, ball.vy) * dt;
  ball.vx /= 1 + share;
  ball.vy /= 1 + share;
}`;

const withKeep = (keep: string) => solution.replaceAll('/= 1 + share', `*= ${keep}`);

export default defineExercise({
  kind: 'mend',
  title: 'Fair in every direction',
  starter: `
// Changes only the velocity. Gravity and moving are done elsewhere.
function drag(ball, dt, k) {
  ball.vx -= k * ball.vx * ball.vx * dt;
  ball.vy -= k * ball.vy * ball.vy * dt;
}`,
  checks: [
    ...coasts('Slows a ball along each axis', [60], (i) => [0, 90, -90, 179][i % 4]),
    ...coasts('Slows a slanting ball just as much', [60], (i) => 25 * i - 140),
    ...coasts('Is the same at any frame rate', [30, 144], () => 0),
    ...coasts('Barely touches a slow ball', [60], (i) => 30 * i - 170, [0.05, 1]),
    ...longFrames,
    still,
  ],
  hints: [
    'A square is never negative. What does this code do to a ball that is moving left?',
    'Work out one `share` for both axes: `k` times the whole speed times `dt`.',
    'Taking that share away fails once it passes 1. Divide by `1 + share`.',
  ],
  explanation:
    'One share, from the whole speed, shortens the velocity without turning it. Dividing by 1 + share is the exact answer for drag alone, so no frame is too long.',
  solutions: [
    solution,
    `
function drag(ball, dt, k) {
  const speed = Math.sqrt(ball.vx ** 2 + ball.vy ** 2);
  if (speed === 0) return;
  // One over the speed grows steadily, by k in each second.
  const slower = 1 / (1 / speed + k * dt);
  ball.vx *= slower / speed;
  ball.vy *= slower / speed;
}`,
  ],
  mistakes: [
    {
      flaw: 'slows each axis by its own speed',
      code: `
function drag(ball, dt, k) {
  ball.vx /= 1 + k * Math.abs(ball.vx) * dt;
  ball.vy /= 1 + k * Math.abs(ball.vy) * dt;
}`,
      fails: 'Slows a slanting ball just as much',
    },
    { flaw: 'subtracts the share', code: withKeep('1 - share'), fails: 'Survives a long frame' },
    {
      flaw: 'stops the ball dead in a long frame',
      code: withKeep('Math.max(0, 1 - share)'),
      fails: 'Survives a long frame',
    },
    {
      flaw: 'ignores dt',
      code: solution.replace('* dt;', '/ 60;'),
      fails: 'Is the same at any frame rate',
    },
    {
      flaw: 'damps by a fudge factor',
      code: solution.replace('Math.hypot(ball.vx, ball.vy)', '12'),
      fails: 'Slows a ball along each axis',
    },
  ],
});

/** Gives an island's balls their courses through the tick, and books the heat that it makes. */
import { forecast, forecastExit } from '../exact/forecast.ts';
import { goStraight } from '../motion/course.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { ROUND_OFF } from '../tuning.ts';
import { takeBackGain } from './take-back.ts';
import type { Workspace } from './workspace.ts';

/**
 * Each ball goes straight to where the tick leaves it, so flying balls can find it on the way.
 *
 * The work done on it by contacts and drag is their impulse times its mean velocity, and its weight
 * times any height that they add without speed.
 */
export function publishCourses(state: WorldState, island: Island, space: Workspace): void {
  const { oldVx, oldVy, oldSurfaceSpeed, moveX, moveY } = space.bodies;
  const kept = space.keptFromDrag;
  const { gravity, drag } = state.settings;
  const { members } = island;
  island.tickStart = state.time;
  island.tickEnd = space.tickEnd;
  island.heatOwed += state.heatOwed;
  state.heatOwed = 0;
  const duration = island.tickEnd - island.tickStart;
  const perSecond = 1 / duration;
  const fall = gravity * duration;
  let work = 0;
  let abruptness = 0;
  for (let i = 0; i < members.length; i++) {
    const ball = members[i];
    const { vx, vy, spin, radius, mass } = ball;
    const changeX = (ball.endVx = oldVx[i] * kept) - (ball.startVx = vx);
    const changeY = (ball.endVy = oldVy[i] * kept) - (ball.startVy = vy);
    const changeAround =
      (ball.endSpin = (oldSurfaceSpeed[i] * kept) / radius) - (ball.startSpin = spin);
    const turning = ball.inertia * radius * radius * changeAround;
    const meanVy = vy + changeY / 2;
    ball.spin = spin + changeAround / 2;
    ball.vx = moveX[i] * perSecond;
    ball.vy = moveY[i] * perSecond;
    // A ball that nothing touched follows its parabola, unless its move had to be cut short.
    const isUntouched = changeX === 0 && Math.abs(changeY + fall) < ROUND_OFF * fall;
    if (isUntouched && Math.abs(ball.vy - meanVy) < fall) ball.vy = meanVy;
    if (drag > 0) goStraight(state, ball);
    else ball.course++;
    abruptness += mass * (changeX * changeX + changeY * changeY + turning * changeAround);
    work +=
      mass *
      (changeX * (vx + changeX / 2) + changeY * meanVy + turning * ball.spin + fall * ball.vy);
  }
  island.abruptness = abruptness / 2;
  island.jolt = Math.sqrt(abruptness / island.mass);
  island.dissipated -= work;
  island.adrift = space.contactCount === space.memberContacts;
  if (island.dissipated < 0) takeBackGain(state, island, space);
  const mayCrossSensor = state.touches && state.obstacles.size > 0;
  for (const ball of members) {
    const half = ball.level.cellSize / 2;
    if (mayCrossSensor || ball.place >= 0) forecast(state, ball);
    else if (
      Math.abs(ball.x + ball.vx * duration - ball.cellX) > half ||
      Math.abs(ball.y + ball.vy * duration - ball.cellY) > half
    )
      forecastExit(state, ball);
  }
}

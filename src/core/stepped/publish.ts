/** Gives an island's balls their courses through the tick, and books the heat that it makes. */
import { forecast, forecastExit } from '../exact/forecast.ts';
import { abruptnessOf, kineticEnergy } from '../ledger.ts';
import { lengthOf } from '../motion/closed-forms.ts';
import { goStraight } from '../motion/course.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  CALMING_TIME,
  REBOUND_LIFT,
  REBOUND_RELIEF,
  RESTLESS_TIME,
  ROUND_OFF,
  TOLERATED_LIFT,
} from '../tuning.ts';
import { relieveLoads } from './loads.ts';
import { stillSpeed } from './speeds.ts';
import { hasMovers, type Workspace } from './workspace.ts';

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

/**
 * Contacts that are solved only roughly can add energy, and a squeezed pile springs back with energy
 * that was already counted as heat. Slowing every ball alike takes that out again, as far as it can.
 */
function takeBackGain(state: WorldState, island: Island, space: Workspace): void {
  const gain = -island.dissipated;
  if (hasMovers(space)) {
    // It came from whatever is doing the squeezing.
    island.external += gain;
    island.dissipated = 0;
    return;
  }
  // With nothing fixed to push against, slowing them would change their momentum.
  if (space.contactCount === space.memberContacts) return;
  const workToLift = island.size * island.mass * state.settings.gravity;
  if (gain < TOLERATED_LIFT * workToLift) return;
  if (island.step > island.calmStep && state.time - island.alertUntil > RESTLESS_TIME)
    island.alertUntil = state.time + CALMING_TIME;
  let kinetic = 0;
  for (const ball of island.members)
    kinetic += kineticEnergy(ball, ball.endVx, ball.endVy, ball.endSpin);
  if (gain - kinetic > REBOUND_LIFT * workToLift) relieveLoads(island, REBOUND_RELIEF);
  if (kinetic === 0) return;
  const kept = Math.sqrt(Math.max(0, 1 - gain / kinetic));
  const still = stillSpeed(state, island);
  island.abruptness = 0;
  for (const ball of island.members) {
    // A ball that has been stopped this way has not shown that it can stand.
    if (lengthOf(ball.endVx, ball.endVy) > still) island.lastMotion = island.tickEnd;
    ball.endVx *= kept;
    ball.endVy *= kept;
    ball.endSpin *= kept;
    island.abruptness += abruptnessOf(ball);
  }
  island.dissipated += Math.min(gain, kinetic);
}

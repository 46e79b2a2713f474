/** An island that has been still for a while is frozen, and then costs nothing. */
import { forecast } from '../exact/forecast.ts';
import { halt } from '../exact/launch.ts';
import { frictionOf } from '../impact.ts';
import { goStraight } from '../motion/course.ts';
import { ASLEEP, FLOOR } from '../state/body.ts';
import type { Body, Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  CLOCK_TOLERANCE,
  DYING_AWAY,
  JAMMED_CHECKS,
  LEAST_EASING,
  LEAST_GLIDE,
  LONGEST_WATCH,
  SPREADING,
  ROUND_OFF,
  SLEEP_DELAY,
} from '../tuning.ts';
import { scheduleTick } from './membership.ts';
import { stillSpeed } from './speeds.ts';

/** Whether the scene could slow the ball's spin, or a contact just has. If not, it may sleep spinning. */
const feelsSpin = (state: WorldState, ball: Body): boolean =>
  Math.abs(ball.endSpin - ball.startSpin) > ROUND_OFF * Math.abs(ball.spin) ||
  state.settings.drag +
    state.settings.rollingResistance +
    frictionOf(state, ball, state.walls[FLOOR]) >
    0;

export function noteMotion(state: WorldState, island: Island): void {
  const still = stillSpeed(state, island);
  const spins = (ball: Body) => Math.abs(ball.spin) * ball.radius > still && feelsSpin(state, ball);
  if (island.fastest > still || island.members.some(spins)) island.lastMotion = state.time;
}

function sleepDelay({ settings: { gravity } }: WorldState, { size }: Island): number {
  return Math.max(SLEEP_DELAY, gravity > 0 ? 2 * Math.sqrt(size / gravity) : 0) - CLOCK_TOLERANCE;
}

export const isCheckDue = (state: WorldState, island: Island): boolean =>
  state.time - island.lastCheck >= Math.min(sleepDelay(state, island) / 2, SLEEP_DELAY);

/** Balls with no room to part stop trying, until an edit makes some. */
export function checkForJam(island: Island): void {
  const change = island.slack / island.checkedSlack - 1;
  island.stalls = change > -LEAST_EASING && change < SPREADING ? island.stalls + 1 : 0;
  if (island.stalls >= JAMMED_CHECKS) island.easing = false;
  island.checkedSlack = island.easing ? island.slack : Infinity;
}

/** Slow is not enough. A ball that has begun to topple is slow, and so is a stack that glides. */
export function checkForSleep(state: WorldState, island: Island): boolean {
  let drift = 0;
  for (const ball of island.members) {
    drift += Math.abs(ball.x - ball.checkedX);
    ball.checkedX = ball.x;
  }
  const elapsed = state.time - island.lastCheck;
  drift /= island.members.length * elapsed;
  // Drag slows a gliding stack too, but that has drift / drag still to go.
  const { drag } = state.settings;
  const isUnseen = drift < LEAST_GLIDE * island.size * (drag + 1 / LONGEST_WATCH);
  const share = isUnseen ? 1 : DYING_AWAY * Math.exp(-drag * elapsed);
  const dyingAway = drift < share * island.drift || drift < ROUND_OFF * island.size;
  island.drift = drift;
  island.lastCheck = state.time;
  return dyingAway && !island.easing && state.time - island.lastMotion >= sleepDelay(state, island);
}

export function fallAsleep(state: WorldState, island: Island): void {
  island.asleep = true;
  for (const ball of island.members) {
    const freeSpin = feelsSpin(state, ball) ? 0 : ball.spin;
    ball.spin -= freeSpin;
    halt(state, ball);
    ball.spin = freeSpin;
    ball.mode = ASLEEP;
    goStraight(state, ball);
  }
  for (const ball of island.members) forecast(state, ball);
  scheduleTick(state, island);
}

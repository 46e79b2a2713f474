/** The world at its present time. Reading never changes it. */
import { readMotion } from './motion/course.ts';
import { FLYING, HELD, STEPPED } from './state/body.ts';
import type { Body } from './state/objects.ts';
import type { WorldState } from './state/world-state.ts';
import type { BallState } from './types.ts';

function isResting({ time, strokes }: WorldState, ball: Body): boolean {
  const moving = ball.vx || ball.vy || ball.spin || ball.ax || ball.ay;
  if (ball.mode === HELD) return !moving && !strokes.has(ball);
  return ball.mode !== STEPPED && !moving && time >= ball.restsAt;
}

export function isWorldResting(state: WorldState): boolean {
  if (state.movers.size > 0 || state.placed.size > 0) return false;
  for (const ball of state.balls.values()) if (!isResting(state, ball)) return false;
  return true;
}

export function readBall(state: WorldState, ball: Body, into = {} as BallState): BallState {
  const { x, y, vx, vy, angle, spin } = readMotion(state, ball);
  const { hand } = ball;
  // Round-off must not show a ball under the floor in the instant before its bounce.
  const falling = ball.mode === FLYING && ball.ay < 0 && state.settings.floor;
  into.x = hand ? hand.x : x;
  into.y = hand ? hand.y : falling ? Math.max(y, ball.radius) : y;
  into.vx = hand ? 0 : vx + 0; // Adding 0 turns −0 into 0.
  into.vy = hand ? 0 : vy + 0;
  into.angle = angle + 0;
  into.spin = spin + 0;
  into.radius = ball.radius;
  into.mass = ball.mass;
  into.inertia = ball.inertia;
  into.resting = isResting(state, ball);
  if (ball.restitution >= 0) into.restitution = ball.restitution;
  else if (into.restitution !== undefined) delete into.restitution;
  if (ball.friction >= 0) into.friction = ball.friction;
  else if (into.friction !== undefined) delete into.friction;
  return into;
}

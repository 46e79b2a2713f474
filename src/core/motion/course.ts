/** Reading a body's course at any time, and moving the body along it. */
import { FLYING, STEPPED } from '../state/body.ts';
import { isMidTick, progressOf } from '../state/island.ts';
import type { Body } from '../state/objects.ts';
import type { Motion } from '../state/scratch.ts';
import type { WorldState } from '../state/world-state.ts';
import { accelerationFactor, dragLoss, velocityFactor } from './closed-forms.ts';

function readAfter(state: WorldState, body: Body, elapsed: number, into: Motion): Motion {
  const k = state.settings.drag;
  const s = velocityFactor(elapsed, k);
  const q = accelerationFactor(elapsed, k);
  into.x = body.x + body.vx * s + body.ax * q;
  into.y = body.y + body.vy * s + body.ay * q;
  into.angle = body.angle + body.spin * s + body.spinRate * q;
  into.vx = body.vx + (body.ax - k * body.vx) * s;
  into.vy = body.vy + (body.ay - k * body.vy) * s;
  into.spin = body.spin + (body.spinRate - k * body.spin) * s;
  return into;
}

/** Where the body's course has it now. Reading changes nothing. */
export function readCourse(state: WorldState, body: Body, into = state.scratch.motion): Motion {
  return readAfter(state, body, state.time - body.since, into);
}

/** The same, but with a stepped ball's true velocity in place of its mean one over the tick. */
export function readMotion(state: WorldState, ball: Body): Motion {
  const into = readCourse(state, ball);
  if (ball.mode !== STEPPED || !isMidTick(ball.island)) return into;
  const left = 1 - progressOf(ball.island, state.time);
  into.vx = ball.endVx + (ball.startVx - ball.endVx) * left;
  into.vy = ball.endVy + (ball.startVy - ball.endVy) * left;
  into.spin = ball.endSpin + (ball.startSpin - ball.endSpin) * left;
  return into;
}

/** When the course ends, if nothing interferes. */
export const endOfCourse = (body: Body): number =>
  body.mode === STEPPED ? body.island.tickEnd : body.since + body.duration;

/** Makes the course a straight line at the body's present velocity, whatever the drag. */
export function goStraight({ settings: { drag } }: WorldState, body: Body): void {
  body.ax = drag * body.vx;
  body.ay = drag * body.vy;
  body.spinRate = drag * body.spin;
  body.duration = Infinity;
  body.support = undefined;
  body.course++;
}

/** Adds to `books` the heat of a flight so far, and the work of a moving segment under it. */
export function bookFlight(
  { settings }: WorldState,
  ball: Body,
  elapsed: number,
  books: { heat: number; external: number },
): void {
  const { vx, vy, ax, ay, mass, support } = ball;
  const k = settings.drag;
  const s = velocityFactor(elapsed, k);
  const q = accelerationFactor(elapsed, k);
  const surfaceSpeed = ball.spin * ball.radius;
  const surfaceRate = ball.spinRate * ball.radius;
  if (k > 0) {
    const moving = dragLoss(vx, ax, k, s, q) + dragLoss(vy, ay, k, s, q);
    const turning = ball.inertia * dragLoss(surfaceSpeed, surfaceRate, k, s, q);
    books.heat += mass * (moving + turning);
  }
  if (!support) return;
  const turned = surfaceSpeed * s + surfaceRate * q;
  const along =
    (vx * s + ax * q - support.vx * elapsed) * support.tangentX +
    (vy * s + ay * q - support.vy * elapsed) * support.tangentY;
  const slid = ball.side * along + turned;
  books.heat -= mass * (ball.slidingFriction * slid + ball.rollingFriction * turned);
  books.external += mass * (ax * support.vx + (ay + settings.gravity) * support.vy) * elapsed;
}

/**
 * Moves a body along its course to the present, for good, and books the heat of getting there.
 * An event may know the time since the course began more precisely than the clock does.
 */
export function moveToPresent(
  state: WorldState,
  body: Body,
  elapsed = state.time - body.since,
): void {
  const rubs = state.settings.drag > 0 || body.support !== undefined;
  if (rubs && body.mode === FLYING) bookFlight(state, body, elapsed, state);
  const motion = readAfter(state, body, elapsed, state.scratch.motion);
  body.x = motion.x;
  body.y = motion.y;
  body.angle = motion.angle;
  body.vx = motion.vx;
  body.vy = motion.vy;
  body.spin = motion.spin;
  body.since = state.time;
  body.duration -= elapsed;
}

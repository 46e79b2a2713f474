/** Starts a flying ball on a new course: through the air, or along the segment under it. */
import { gripOf } from '../impact.ts';
import { kineticEnergy } from '../ledger.ts';
import { clamp, lengthOf, timeToClose, timeToStop } from '../motion/closed-forms.ts';
import type { Body } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { DRAG_STOP_SPEED, FINE_ROUND_OFF, NO_APPROACH, SLOWEST_ROLL } from '../tuning.ts';

// How a course can end by itself.
export const STOPS = 0;
export const STARTS_ROLLING = 1;
const STOPS_TURNING = 2;
export const RUNS_OFF = 3;

/** Turns what is left of a ball's motion into heat. */
export function halt(state: WorldState, ball: Body): void {
  state.heat += kineticEnergy(ball, ball.vx, ball.vy, ball.spin);
  ball.vx = ball.vy = ball.spin = 0;
}

/** How hard a ball on this side of the segment presses on it, for each kilogram. */
export function normalForceOn({ settings }: WorldState, segment: Body, side: number): number {
  const headwind = settings.drag * (segment.vy * segment.tangentX - segment.vx * segment.tangentY);
  return side * (settings.gravity * segment.tangentX + headwind);
}

/** The ball must already be at the present time. */
export function launch(state: WorldState, ball: Body): void {
  const { gravity, drag } = state.settings;
  ball.course++;
  ball.duration = Infinity;
  if (ball.support && !staysOnSupport(state, ball, ball.support)) ball.support = undefined;
  if (ball.support) launchAlongSupport(state, ball, ball.support);
  else {
    ball.ax = ball.spinRate = 0;
    ball.ay = -gravity;
  }
  if (drag > 0 && ball.ax === 0 && ball.ay === 0 && ball.spinRate === 0) {
    const speed = lengthOf(ball.vx, ball.vy) + Math.abs(ball.spin * ball.radius);
    if (speed > 0) endBy(ball, STOPS, Math.max(0, Math.log(speed / DRAG_STOP_SPEED) / drag));
  }
}

function endBy(ball: Body, ending: number, duration: number): void {
  if (!(duration < ball.duration)) return;
  ball.ending = ending;
  ball.duration = duration;
}

function staysOnSupport(state: WorldState, ball: Body, segment: Body): boolean {
  const ux = ball.vx - segment.vx;
  const uy = ball.vy - segment.vy;
  const across = uy * segment.tangentX - ux * segment.tangentY;
  return (
    Math.abs(across) <= FINE_ROUND_OFF * lengthOf(ux, uy) + NO_APPROACH &&
    normalForceOn(state, segment, ball.side) > 0
  );
}

/**
 * Two Coulomb forces act on a ball on a segment. Friction opposes the slip of its surface, and
 * rolling resistance opposes its turning. Each is at its limit while there is motion to oppose,
 * and otherwise is whatever keeps that motion at zero, if the limit allows. All are constant until
 * the slip or the turning stops, so a slope is as exact as a level floor.
 */
function launchAlongSupport(state: WorldState, ball: Body, segment: Body): void {
  const { gravity, drag, rollingResistance } = state.settings;
  const { radius, inertia } = ball;
  const tangentX = ball.side * segment.tangentX;
  const tangentY = ball.side * segment.tangentY;

  let speed = (ball.vx - segment.vx) * tangentX + (ball.vy - segment.vy) * tangentY;
  if (Math.abs(speed) < SLOWEST_ROLL) speed = 0;
  if (Math.abs(ball.spin * radius) < SLOWEST_ROLL) ball.spin = 0;
  ball.vx = segment.vx + speed * tangentX;
  ball.vy = segment.vy + speed * tangentY;
  const turning = ball.spin * radius;
  const rolls = Math.abs(speed + turning) <= FINE_ROUND_OFF * Math.abs(speed) + SLOWEST_ROLL;
  const slip = rolls ? 0 : speed + turning;

  const normalForce = normalForceOn(state, segment, ball.side);
  const mostFriction = gripOf(state, ball, segment) * normalForce;
  const mostResistance = rollingResistance * (1 + inertia) * normalForce;
  const pull = -gravity * tangentY - drag * (segment.vx * tangentX + segment.vy * tangentY);
  let friction = slip ? -Math.sign(slip) * mostFriction : clamp(-pull, -mostFriction, mostFriction);
  const resistance = turning
    ? -Math.sign(turning) * mostResistance
    : clamp(-friction, -mostResistance, mostResistance);
  let slides = !rolls;
  if (rolls && (turning || resistance !== -friction)) {
    const needed = -(pull * inertia + resistance) / (1 + inertia);
    friction = clamp(needed, -mostFriction, mostFriction);
    slides = friction !== needed;
  } else if (rolls) slides = friction !== -pull;

  const acceleration = pull + friction;
  const turningRate = (friction + resistance) / inertia;
  ball.ax = drag * segment.vx + acceleration * tangentX;
  ball.ay = drag * segment.vy + acceleration * tangentY;
  ball.spinRate = turningRate / radius;
  ball.slidingFriction = slides ? friction : 0;
  ball.rollingFriction = resistance;

  if (mostFriction > 0)
    endBy(ball, STARTS_ROLLING, timeToStop(slip, acceleration + turningRate, drag));
  if (mostResistance > 0) endBy(ball, STOPS_TURNING, timeToStop(turning, turningRate, drag));
  const { halfLength } = segment;
  if (halfLength === Infinity) return;
  const moved = state.time - segment.since;
  const along =
    (ball.x - segment.x - segment.vx * moved) * tangentX +
    (ball.y - segment.y - segment.vy * moved) * tangentY;
  endBy(ball, RUNS_OFF, timeToClose(halfLength - along, -speed, -acceleration, drag));
  endBy(ball, RUNS_OFF, timeToClose(halfLength + along, speed, acceleration, drag));
}

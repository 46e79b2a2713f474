/** One instant of contact. Both solvers bounce balls with this, so its heat is summed once. */
import { clamp } from './motion/closed-forms.ts';
import { FLOOR, SOLID } from './state/body.ts';
import type { Body } from './state/objects.ts';
import type { Separation } from './state/scratch.ts';
import type { WorldState } from './state/world-state.ts';
import { beginTouch, nameParty, partyOf } from './touches.ts';

/** A body's own value beats the scene's. Where both have their own, they meet halfway. */
export function restitutionOf(state: WorldState, ball: Body, other: Body, speed: number): number {
  const { restitution, rampSpeed } = state.settings;
  const a = ball.restitution;
  const b = other.restitution;
  const full = a >= 0 ? (b >= 0 ? (a + b) / 2 : a) : b >= 0 ? b : restitution;
  return speed < rampSpeed ? full * (speed / rampSpeed) : full;
}

/** `a` and `b` are the bodies' own, or NaN. */
export const mixFriction = (a: number, b: number, scene: number): number =>
  a >= 0 ? (b >= 0 ? Math.sqrt(a * b) : a) : b >= 0 ? b : scene;

export const frictionOf = ({ settings }: WorldState, ball: Body, other: Body): number =>
  mixFriction(ball.friction, other.friction, settings.friction);

/** The friction under a rolling ball. Rolling resistance slows one even on a frictionless segment. */
export function gripOf(state: WorldState, ball: Body, other: Body): number {
  const least = other.mode === SOLID ? state.settings.rollingResistance : 0;
  return Math.max(least, frictionOf(state, ball, other));
}

/**
 * Bounces the ball off the other body, along a normal that points to the ball. Returns the closing speed.
 *
 * An impulse P changes a relative speed u by P / m, where m is the pair's effective
 * mass in that direction, and turns −P·(u + P / 2m) of motion into heat. The normal
 * impulse reverses the approach and scales it by e. The tangent impulse stops the
 * surfaces slipping, if friction times the normal impulse is enough.
 */
export function bounce(state: WorldState, ball: Body, other: Body, contact: Separation): number {
  const { normalX, normalY } = contact;
  const ux = ball.vx - other.vx;
  const uy = ball.vy - other.vy;
  const speed = -(ux * normalX + uy * normalY);
  if (!(speed > 0)) return 0;

  const inverseNormalMass = ball.inverseMass + other.inverseMass;
  const e = restitutionOf(state, ball, other, speed);
  const normalImpulse = ((1 + e) * speed) / inverseNormalMass;
  let heat = (normalImpulse * speed * (1 - e)) / 2;
  let tangentImpulse = 0;

  const friction = frictionOf(state, ball, other);
  if (friction > 0) {
    const turn = ball.inverseMass / ball.inertia;
    const otherTurn = other.inverseMass / other.inertia;
    const inverseTangentMass = inverseNormalMass + turn + otherTurn;
    const slip = ux * normalY - uy * normalX + ball.spin * ball.radius + other.spin * other.radius;
    const most = friction * normalImpulse;
    tangentImpulse = clamp(-slip / inverseTangentMass, -most, most);
    heat -= tangentImpulse * (slip + (tangentImpulse * inverseTangentMass) / 2);
    ball.spin += (tangentImpulse * turn) / ball.radius;
    if (otherTurn > 0) other.spin += (tangentImpulse * otherTurn) / other.radius;
  } else if (other.serial === FLOOR) {
    const { bounceLoss } = state.settings;
    tangentImpulse = (-bounceLoss * ux) / inverseNormalMass;
    heat -= tangentImpulse * ux * (1 - bounceLoss / 2);
  }

  const impulseX = normalImpulse * normalX + tangentImpulse * normalY;
  const impulseY = normalImpulse * normalY - tangentImpulse * normalX;
  if (other.inverseMass > 0) {
    ball.vx += impulseX * ball.inverseMass;
    ball.vy += impulseY * ball.inverseMass;
    other.vx -= impulseX * other.inverseMass;
    other.vy -= impulseY * other.inverseMass;
  } else {
    // Built afresh from its two parts, so that no round-off is left when e = 0 stops it dead.
    const along = ux * normalY - uy * normalX + tangentImpulse * ball.inverseMass;
    ball.vx = other.vx + e * speed * normalX + along * normalY;
    ball.vy = other.vy + e * speed * normalY - along * normalX;
    state.external += impulseX * other.vx + impulseY * other.vy;
  }
  state.heat += heat;

  if (state.touches) beginTouch(state, ball, other);
  if (state.hearsImpacts) {
    state.unheard.push({
      time: state.time,
      ball: ball.id,
      ...nameParty(partyOf(other)),
      x: ball.x - normalX * ball.radius,
      y: ball.y - normalY * ball.radius,
      speed,
      rebound: e * speed,
      heat,
    });
  }
  return speed;
}

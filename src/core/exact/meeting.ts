/**
 * When a ball will touch another body. The search starts from the later of their two courses'
 * starts, not from the present, so its answer has the same bits whenever it is asked.
 */
import {
  accelerationFactor,
  firstRoot,
  lengthOf,
  timeToClose,
  velocityFactor,
} from '../motion/closed-forms.ts';
import { grainOf, measure, openingOf, relate } from '../motion/separation.ts';
import type { Body } from '../state/objects.ts';
import type { Separation, Span } from '../state/scratch.ts';
import type { WorldState } from '../state/world-state.ts';
import { touchingGap } from '../touches.ts';
import {
  ARRIVED,
  GRAZING_ANGLE,
  MOST_SEARCH_ROUNDS,
  NO_APPROACH,
  ROUND_OFF,
  SENSOR_STRIDE,
} from '../tuning.ts';

/** Seconds from the span's start until the ball meets the other body. Anything after its horizon may come back as Infinity. */
export function timeToMeet(state: WorldState, ball: Body, other: Body, span: Span): number {
  const relative = relate(state, ball, other, span);
  const { x, y, vx, vy } = relative;
  if (other.halfLength > 0 || ball.ax !== other.ax || ball.ay !== other.ay)
    return advanceToMeeting(state, ball, other, relative, span);

  // With equal accelerations the relative path is straight: solve |p + vs| = reach for s.
  const reach = ball.radius + other.radius;
  const closing = x * vx + y * vy;
  if (closing > -NO_APPROACH * reach) return Infinity;
  const discriminant = reach * reach * (vx * vx + vy * vy) - (x * vy - y * vx) ** 2;
  if (discriminant <= 0) return Infinity;
  const s = Math.max(0, x * x + y * y - reach * reach) / (Math.sqrt(discriminant) - closing);
  const { drag } = state.settings;
  if (drag === 0) return s;
  return drag * s < 1 ? -Math.log1p(-drag * s) / drag : Infinity;
}

/**
 * Conservative advancement. Every body is convex, so the ball cannot touch it before reaching the
 * tangent line at its nearest point, and the time to reach a line has a closed form. That finds a
 * flat face in one round, and closes in on a round one as fast as Newton's method.
 */
function advanceToMeeting(
  state: WorldState,
  ball: Body,
  other: Body,
  contact: Separation,
  span: Span,
): number {
  const { drag } = state.settings;
  const { x, y, vx, vy } = contact;
  const longest = span.horizon - span.time;
  const ax = ball.ax - other.ax;
  const ay = ball.ay - other.ay;
  const grain = other.halfLength > 0 ? grainOf(other) : 0;
  const hair = ROUND_OFF * (ball.radius + other.radius) + grain;
  let t = 0;
  for (let round = 0; round < MOST_SEARCH_ROUNDS; round++) {
    const s = velocityFactor(t, drag);
    const q = accelerationFactor(t, drag);
    contact.x = x + vx * s + ax * q;
    contact.y = y + vy * s + ay * q;
    contact.vx = vx + (ax - drag * vx) * s;
    contact.vy = vy + (ay - drag * vy) * s;
    measure(ball, other, contact);
    // Round-off can leave the end of the next segment standing proud of the one underfoot.
    let gap = contact.gap + (contact.overhang > 0 ? grain : 0);
    let opening = openingOf(contact);
    let acceleration = ax * contact.normalX + ay * contact.normalY;

    const blur =
      ARRIVED * hair +
      4 * Number.EPSILON * (Math.abs(x) + Math.abs(y) + Math.abs(vx * s) + Math.abs(vy * s));
    if (gap <= blur) {
      const onFace = contact.overhang < -hair;
      const speed = lengthOf(contact.vx, contact.vy);
      const grazing = (onFace ? ROUND_OFF : GRAZING_ANGLE) * speed + NO_APPROACH;
      if (opening < -grazing) return t;
      gap = 0;
      if (opening <= grazing) {
        // It is moving along the surface. It lands on a face that it is pressed to. A round
        // surface may fall away faster than the ball does, so look again a hair further on.
        if (Math.abs(acceleration) <= ROUND_OFF * lengthOf(ax, ay)) acceleration = 0;
        if (onFace && acceleration < 0) return t;
        opening = 0;
        gap = hair;
      }
    }
    t += timeToClose(gap, opening, acceleration, drag);
    if (!(t <= longest + ROUND_OFF) || t === Infinity) return Infinity;
  }
  return t;
}

/**
 * The time at which the ball next starts or stops touching the other body, or an earlier one at which to look
 * again. Only listeners care, so this starts from the present.
 */
export function timeOfCrossing(
  state: WorldState,
  ball: Body,
  other: Body,
  horizon: number,
): number {
  const { drag } = state.settings;
  const { span } = state.scratch;
  const widest = touchingGap(ball, other);
  function touchesAt(time: number): boolean {
    span.time = time;
    return measure(ball, other, relate(state, ball, other, span)).gap <= widest;
  }
  const touches = touchesAt(state.time);
  let before = state.time;
  for (let round = 0; round < MOST_SEARCH_ROUNDS; round++) {
    const { gap, vx, vy } = state.scratch.separation;
    const acceleration = lengthOf(ball.ax - other.ax - drag * vx, ball.ay - other.ay - drag * vy);
    const clear = Math.abs(gap - widest) + SENSOR_STRIDE * ball.radius;
    let after = Math.min(horizon, before + firstRoot(clear, -lengthOf(vx, vy), -acceleration));
    if (!(after > before && after < Infinity)) return Infinity;
    if (touchesAt(after) === touches) {
      before = after;
      continue;
    }
    for (let middle; (middle = (before + after) / 2) > before && middle < after;) {
      if (touchesAt(middle) === touches) before = middle;
      else after = middle;
    }
    return after;
  }
  return before;
}

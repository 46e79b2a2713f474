/** How a flying ball comes to roll on a segment, and how it leaves one. */
import { frictionOf, restitutionOf } from '../impact.ts';
import { bookContactWork, weightOf } from '../ledger.ts';
import { lengthOf } from '../motion/closed-forms.ts';
import { bodiesNear } from '../motion/grid.ts';
import { grainOf, openingOf, separationOf } from '../motion/separation.ts';
import { FLOOR, SOLID } from '../state/body.ts';
import type { Body } from '../state/objects.ts';
import type { Separation } from '../state/scratch.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  DEEPEST_SINK,
  DRAG_STOP_SPEED,
  LIVELY_RESTITUTION,
  LOWEST_HOP,
  LOWEST_HOP_IN_DRAG,
  NO_APPROACH,
  ROUND_OFF,
  TOUCHING,
} from '../tuning.ts';
import { halt, normalForceOn, RUNS_OFF, STARTS_ROLLING, STOPS } from './launch.ts';

/** Whether the ball is over a flat face, and not just leaving by its end. */
export function isOverFace(
  state: WorldState,
  ball: Body,
  segment: Body,
  contact: Separation,
): boolean {
  const edge = ROUND_OFF * ball.radius + grainOf(ball);
  if (segment.halfLength === 0 || contact.overhang > edge) return false;
  if (contact.overhang < -edge) return true;
  const along = contact.x * segment.tangentX + contact.y * segment.tangentY;
  const speed = contact.vx * segment.tangentX + contact.vy * segment.tangentY;
  const heading =
    Math.abs(speed) > NO_APPROACH ? speed : -state.settings.gravity * segment.tangentY;
  return along * heading <= 0;
}

/** Puts the ball exactly on the face. More than round-off is a soft contact's overlap, undone. */
export function snapToFace(state: WorldState, ball: Body, contact: Separation): void {
  const { gap, normalX, normalY } = contact;
  ball.x -= gap * normalX;
  ball.y -= gap * normalY;
  if (gap < -ROUND_OFF * ball.radius) bookContactWork(state, weightOf(state, ball) * gap * normalY);
}

const sideOf = (segment: Body, { normalX, normalY }: Separation) =>
  normalY * segment.tangentX - normalX * segment.tangentY > 0 ? 1 : -1;

/** Makes the segment the ball's support. What speed it had across the face becomes heat. */
function land(state: WorldState, ball: Body, segment: Body, contact: Separation): void {
  ball.side = sideOf(segment, contact);
  // The face's own normal, since at a seam the contact's is that of the round end.
  const normalX = -ball.side * segment.tangentY;
  const normalY = ball.side * segment.tangentX;
  const opening = contact.vx * normalX + contact.vy * normalY;
  ball.vx -= opening * normalX;
  ball.vy -= opening * normalY;
  state.heat += (ball.mass * opening * opening) / 2;
  state.external -= ball.mass * opening * (segment.vx * normalX + segment.vy * normalY);
  ball.support = segment;
}

/** After a bounce on a face: if the hops that are left are too low to run, sums them and lands. */
export function landIfSpent(state: WorldState, ball: Body, segment: Body): void {
  const { drag, bounceLoss } = state.settings;
  const contact = separationOf(state, ball, segment);
  const speed = Math.abs(openingOf(contact));
  const force = normalForceOn(state, segment, sideOf(segment, contact));
  const e = restitutionOf(state, ball, segment, speed);
  const lively = drag > 0 && e > LIVELY_RESTITUTION;
  const lowest = lively ? Math.max(LOWEST_HOP, LOWEST_HOP_IN_DRAG * ball.radius) : LOWEST_HOP;
  if (speed * speed >= 2 * force * lowest) return;

  land(state, ball, segment, contact);
  if (segment.serial === FLOOR && bounceLoss > 0 && frictionOf(state, ball, segment) === 0) {
    state.heat += (ball.mass * ball.vx ** 2) / 2;
    ball.vx = 0;
  }
  // The hops last 2v/g·(1 + e + e² + …): bouncing takes (1 − e)g/2 from v each second. Drag takes kv/3.
  const loss = ((1 - e) * force) / 2;
  let left = loss > 0 ? speed / loss : 0;
  if (lively) left = (3 / drag) * Math.log1p(speed / ((3 * loss) / drag + DRAG_STOP_SPEED));
  ball.restsAt = state.time + left;
}

/** Lands the ball on a face that it lies on, if it is crossing that face no faster than `slowest`. */
export function findSupport(state: WorldState, ball: Body, slowest = NO_APPROACH): void {
  ball.support = undefined;
  const edge = ROUND_OFF * ball.radius + grainOf(ball);
  for (const segment of bodiesNear(state, ball, edge)) {
    if (segment.mode !== SOLID) continue;
    const contact = separationOf(state, ball, segment);
    const still = slowest + (edge / ball.radius) * lengthOf(contact.vx, contact.vy);
    if (contact.gap > edge || Math.abs(openingOf(contact)) > still) continue;
    // Deeper than any contact leaves it, it is wedged, and lifting it could carry it through the other side.
    if (contact.gap < -(DEEPEST_SINK + TOUCHING) * ball.radius) continue;
    if (!isOverFace(state, ball, segment, contact)) continue;
    if (normalForceOn(state, segment, sideOf(segment, contact)) <= 0) continue;
    snapToFace(state, ball, contact);
    land(state, ball, segment, contact);
    return;
  }
}

/** Carries out the end of a flying ball's course, which it has just reached. */
export function endCourse(state: WorldState, ball: Body): void {
  const segment = ball.support;
  if (ball.ending === STOPS) halt(state, ball);
  else if (ball.ending === RUNS_OFF) findSupport(state, ball);
  else if (ball.ending === STARTS_ROLLING && segment) {
    const speed =
      (ball.vx - segment.vx) * segment.tangentX + (ball.vy - segment.vy) * segment.tangentY;
    ball.spin = (-ball.side * speed) / ball.radius;
  } else ball.spin = 0;
}

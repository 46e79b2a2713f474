/** Impacts of flying balls, and the border that they and stepped balls cross at them. */
import { forecast } from './exact/forecast.ts';
import { launch } from './exact/launch.ts';
import { addStrain } from './exact/strain.ts';
import { endCourse, isOverFace, landIfSpent, snapToFace } from './exact/support.ts';
import { bounce } from './impact.ts';
import { advanceGain, gainInTick } from './ledger.ts';
import { lengthOf } from './motion/closed-forms.ts';
import { moveToPresent, readMotion } from './motion/course.ts';
import { openingOf, separationOf } from './motion/separation.ts';
import { CLEAR, FLYING, HELD, isInIsland, isMoving } from './state/body.ts';
import { isMidTick } from './state/island.ts';
import type { Body } from './state/objects.ts';
import type { WorldState } from './state/world-state.ts';
import {
  foundIsland,
  join,
  leave,
  prepareForChange,
  takeImpulses,
  wake,
} from './stepped/membership.ts';
import { slowestBounce } from './stepped/speeds.ts';
import { reviewTouches } from './touches.ts';
import {
  HARD_KNOCK,
  INSTANT,
  NO_APPROACH,
  STRAIN_LIMIT,
  STRAIN_TO_JOIN,
  TOUCHING,
} from './tuning.ts';

export function relaunch(state: WorldState, ball: Body): void {
  launch(state, ball);
  reviewTouches(state, ball);
  forecast(state, ball);
}

/** A flying ball has reached the end of its course. */
export function completeCourse(state: WorldState, ball: Body): void {
  const { duration } = ball;
  moveToPresent(state, ball, duration);
  endCourse(state, ball);
  launch(state, ball);
  const knock = { speed: Infinity, instant: duration < INSTANT, onFace: true };
  if (addStrain(state, ball, ball, knock) > STRAIN_LIMIT) foundIsland(state, ball);
  else relaunch(state, ball);
}

/** Two bodies have met, as the first foresaw. */
export function meet(state: WorldState, ball: Body, other: Body): void {
  // Which of the two foresaw it depends on the grid, so it must make no difference.
  if (other.mode === FLYING && (ball.mode !== FLYING || other.serial < ball.serial))
    meet(state, other, ball);
  else if (ball.mode !== FLYING) {
    // A moving body has reached a sleeping island, whose next tick deals with it.
    wake(state, (ball.mode < HELD ? ball : other).island);
    forecast(state, ball);
    forecast(state, other);
  } else if (other.mode === FLYING) hitFlyingBall(state, ball, other);
  else if (isInIsland(other)) hitIsland(state, ball, other);
  else hitFixedBody(state, ball, other);
}

const hasJustStarted = ({ time }: WorldState, ball: Body) => time - ball.since < INSTANT;

/** A search that ran out of rounds reports a meeting that is none, and that gives no bounce. */
function bounceIfTouching(
  state: WorldState,
  ball: Body,
  other: Body,
  contact = separationOf(state, ball, other),
): number {
  return contact.gap < TOUCHING * (ball.radius + other.radius)
    ? bounce(state, ball, other, contact)
    : 0;
}

function hitFlyingBall(state: WorldState, ball: Body, other: Body): void {
  const instant = hasJustStarted(state, ball) && hasJustStarted(state, other);
  moveToPresent(state, ball);
  moveToPresent(state, other);
  const knock = { speed: bounceIfTouching(state, ball, other), instant, onFace: false };
  const strain = Math.max(
    addStrain(state, ball, other, knock),
    addStrain(state, other, ball, knock),
  );
  launch(state, other);
  if (strain > STRAIN_LIMIT) return join(state, foundIsland(state, ball), other);
  relaunch(state, ball);
  reviewTouches(state, other);
  forecast(state, other);
}

function hitFixedBody(state: WorldState, ball: Body, other: Body): void {
  const instant = hasJustStarted(state, ball);
  if (isMoving(other)) moveToPresent(state, ball);
  else moveToPresent(state, ball, ball.delay);
  const contact = separationOf(state, ball, other);
  const onFace = isOverFace(state, ball, other, contact) && contact.gap < TOUCHING * ball.radius;
  if (onFace) snapToFace(state, ball, contact);
  const speed = bounceIfTouching(state, ball, other);
  const strain = addStrain(state, ball, other, { speed, instant, onFace });
  if (onFace) landIfSpent(state, ball, other);
  if (strain > STRAIN_LIMIT) foundIsland(state, ball);
  else relaunch(state, ball);
  if (isMoving(other)) forecast(state, other);
}

/**
 * A flying ball hits a stepped one, at the true time. After a hard knock the struck ball flies too,
 * and passes it on by further events. After a soft one it keeps its course until the next tick,
 * and the flying ball joins the island unless it is getting clear.
 */
function hitIsland(state: WorldState, ball: Body, other: Body): void {
  const { island } = other;
  const instant = hasJustStarted(state, ball);
  moveToPresent(state, ball);
  const struck = readMotion(state, other);
  const knock = lengthOf(ball.vx - struck.vx, ball.vy - struck.vy);
  prepareForChange(state, island, knock);
  if (isHardKnock(other, knock)) {
    leave(state, other);
    return hitFlyingBall(state, ball, other);
  }
  const contact = separationOf(state, ball, other);
  let speed = 0;
  // It bounces with the velocity that it will end with, so it takes that now, unless momentum would show it.
  if (isMidTick(island) && !island.adrift) takeImpulses(state, other);
  changeSteppedVelocity(
    state,
    other,
    () => (speed = bounceIfTouching(state, ball, other, contact)),
  );
  const strain = addStrain(state, ball, other, { speed, instant, onFace: false });
  const closing = openingOf(separationOf(state, ball, other)) <= NO_APPROACH;
  if (closing || strain > STRAIN_TO_JOIN || speed < slowestBounce(state, island))
    join(state, island, ball);
  else relaunch(state, ball);
}

/**
 * An island that has yet to tick has no size, and lets no ball go. Nor may a tangled ball leave,
 * since only its island knows which overlaps to ignore.
 */
export function isHardKnock(ball: Body, speed: number): boolean {
  const { calmStep, size } = ball.island;
  return size > 0 && speed * calmStep > HARD_KNOCK * size && ball.tangle === CLEAR;
}

/**
 * Lets `change` work on the velocity that a stepped ball will have at the end of its tick, when its
 * contacts have had their say. Its course through the tick is left alone.
 */
export function changeSteppedVelocity(state: WorldState, ball: Body, change: () => void): void {
  if (!isMidTick(ball.island)) return change();
  const { vx, vy, spin } = ball;
  const gain = gainInTick(ball);
  ball.vx = ball.endVx;
  ball.vy = ball.endVy;
  ball.spin = ball.endSpin;
  change();
  ball.startVx += ball.vx - ball.endVx;
  ball.startVy += ball.vy - ball.endVy;
  ball.startSpin += ball.spin - ball.endSpin;
  ball.endVx = ball.vx;
  ball.endVy = ball.vy;
  ball.endSpin = ball.spin;
  advanceGain(state, ball.island, gain - gainInTick(ball));
  ball.vx = vx;
  ball.vy = vy;
  ball.spin = spin;
}

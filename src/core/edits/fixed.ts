/** Changing a fixed body, and telling only the balls that it concerns. */
import { relaunch } from '../border.ts';
import { forecast } from '../exact/forecast.ts';
import { findSupport } from '../exact/support.ts';
import { goStraight, moveToPresent } from '../motion/course.ts';
import { bodiesNear } from '../motion/grid.ts';
import { separationOf } from '../motion/separation.ts';
import { FLYING, HELD, isBall, isInIsland, isMoving, SENSOR, SOLID } from '../state/body.ts';
import { isMidTick, marginOf, travelOf } from '../state/island.ts';
import type { Body, Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { interrupt, noteEdit, tickBeforeRunOver } from '../stepped/membership.ts';
import { reviewTouches, touchingGap } from '../touches.ts';
import { DEEPEST_SINK, ROUND_OFF, TOUCHING } from '../tuning.ts';
import { putIn, takeOut } from './placing.ts';

/** How far off a fixed body may be, and still matter to the island's present tick. */
function marginFor(island: Island, fixed: Body): number {
  const time = island.tickEnd - island.tickStart;
  return marginOf(island, time) + travelOf(fixed, time);
}

/** Stops the ticks that a fixed body has a part in. Returns the balls that may be near it. */
function disturb(state: WorldState, fixed: Body): Body[] {
  // Only islands that are awake have a tick in the queue. The rest matter only if they touch it.
  let widest = TOUCHING * fixed.radius;
  for (const island of state.ticks.things) widest = Math.max(widest, marginFor(island, fixed));
  const balls = bodiesNear(state, fixed, widest).filter((ball) => isBall(ball));
  if (fixed.mode === SENSOR) return balls;
  const concerned = balls.filter(
    (ball) =>
      isInIsland(ball) && separationOf(state, ball, fixed).gap <= marginFor(ball.island, fixed),
  );
  for (const ball of concerned) {
    const { island } = ball;
    if (island.asleep && separationOf(state, ball, fixed).gap > touchingGap(ball, fixed)) continue;
    interrupt(state, island);
    noteEdit(state, island);
    // A listener may have made this change just as the tick started, too late to stop it.
    if (isMidTick(island)) tickBeforeRunOver(state, island, ball);
  }
  return balls;
}

/**
 * Runs `change`, which alters, adds or removes fixed bodies. `before` are the ones that it starts
 * from, and it returns the ones that it leaves.
 */
export function changeFixed(state: WorldState, before: Body[], change: () => Body[]): void {
  const near = new Set(before.flatMap((fixed) => disturb(state, fixed)));
  const changing = new Set<Body | undefined>(before);
  const carried = [...near].filter((ball) => ball.mode === FLYING && changing.has(ball.support));
  for (const ball of carried) {
    moveToPresent(state, ball);
    goStraight(state, ball);
  }

  const after = change();
  for (const fixed of after) {
    fixed.course++;
    if (isMoving(fixed)) state.movers.add(fixed);
    else state.movers.delete(fixed);
  }
  for (const fixed of after) {
    for (const ball of disturb(state, fixed)) {
      near.add(ball);
      if (after !== before) makeRoom(state, ball, fixed);
    }
    forecast(state, fixed);
  }
  for (const ball of carried) {
    findSupport(state, ball);
    relaunch(state, ball);
  }
  for (const ball of near) {
    if (!isBall(ball)) continue;
    reviewTouches(state, ball);
    if (ball.mode === FLYING || state.touches) forecast(state, ball);
  }
}

/** A ball inside a new solid is moved out at once. A shallow overlap in a pile, or one with a held ball, is eased. */
export function makeRoom(state: WorldState, ball: Body, fixed: Body): void {
  if (ball.mode === HELD || fixed.mode === SENSOR) return;
  const depth = -separationOf(state, ball, fixed).gap / ball.radius;
  if (depth <= ROUND_OFF) return;
  if (fixed.mode === SOLID && (ball.mode === FLYING || depth > DEEPEST_SINK)) {
    takeOut(state, ball);
    putIn(state, ball);
  } else state.placed.add(ball);
}

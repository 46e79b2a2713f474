/** Taking a ball out of the world's motion, and putting it back somewhere else. */
import { relaunch } from '../border.ts';
import { findSupport } from '../exact/support.ts';
import { energyOf } from '../ledger.ts';
import { clamp, lengthOf } from '../motion/closed-forms.ts';
import { goStraight, moveToPresent, readCourse } from '../motion/course.ts';
import { bodiesNear, moveToLevel } from '../motion/grid.ts';
import { crosses, separationOf } from '../motion/separation.ts';
import { CLEAR, FLYING, isInIsland, JUST_PLACED, SENSOR, SOLID } from '../state/body.ts';
import type { Body, Obstacle } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { foundIsland, leave, noteEdit, prepareForChange } from '../stepped/membership.ts';
import { DEEPEST_SINK, PLACING_ROUNDS, ROUND_OFF } from '../tuning.ts';
import type { Point } from '../types.ts';

/** The nearest point at which a ball of this radius is inside the box. */
export function insideBox({ settings }: WorldState, { x, y }: Point, radius: number): Point {
  const { width, height, floor } = settings;
  return {
    x: width < Infinity ? clamp(x, radius, width - radius) : x,
    y: clamp(y, floor ? radius : -Infinity, height - radius),
  };
}

/** Leaves a free ball flying, at the present time, with its energy off the books. */
export function takeOut(state: WorldState, ball: Body): void {
  if (isInIsland(ball)) {
    const { island } = ball;
    prepareForChange(state, island);
    noteEdit(state, island);
    leave(state, ball);
  } else moveToPresent(state, ball);
  goStraight(state, ball);
  state.external -= energyOf(state, ball);
  ball.tangle = CLEAR;
  ball.restsAt = 0;
}

export function putIn(state: WorldState, ball: Body): void {
  pushOutOfSolids(state, ball);
  moveToLevel(state, ball);
  state.external += energyOf(state, ball);
  findSupport(state, ball);
  relaunch(state, ball);
  if (overlapsAnything(state, ball)) state.placed.add(ball);
}

/** A ball with no room between two solids goes to the far side of the newer, if there is room there. */
function pushOutOfSolids(state: WorldState, ball: Body): void {
  const start = insideBox(state, ball, ball.radius);
  const jaws = pushToSurfaces(state, ball);
  if (hasLeaked(state, ball, start)) return void Object.assign(ball, start);
  const newest = jaws.at(-1);
  // One obstacle's own corner is no trap, and crossing it would be a leak.
  if (!newest || jaws.every(({ obstacle }) => obstacle === newest.obstacle)) return;
  const wedged = { x: ball.x, y: ball.y };
  const { gap, normalX, normalY } = separationOf(state, ball, newest);
  const across = gap + 2 * (ball.radius + newest.radius);
  ball.x -= across * normalX;
  ball.y -= across * normalY;
  if (pushToSurfaces(state, ball).length > 0 || hasLeaked(state, ball, wedged, newest.obstacle))
    Object.assign(ball, wedged);
}

/** Whether the ball has crossed an obstacle on its way from a point. */
function hasLeaked(state: WorldState, ball: Body, from: Point, allowed?: Obstacle): boolean {
  const way = lengthOf(ball.x - from.x, ball.y - from.y);
  return (
    way > 0 &&
    bodiesNear(state, ball, way).some((body) => {
      if (body.mode !== SOLID || body.obstacle === allowed) return false;
      const { x, y } = readCourse(state, body);
      return crosses(body, from.x - x, from.y - y, ball.x - x, ball.y - y);
    })
  );
}

/** Returns the solids that touch the ball, oldest first, if it is still deep in any of them. */
function pushToSurfaces(state: WorldState, ball: Body): Body[] {
  const depthIn = (solid: Body) => -separationOf(state, ball, solid).gap / ball.radius;
  for (let round = 0; ; round++) {
    ({ x: ball.x, y: ball.y } = insideBox(state, ball, ball.radius));
    if (state.obstacles.size === 0) return [];
    const touched = bodiesNear(state, ball, DEEPEST_SINK * ball.radius).filter(
      (body) => body.mode === SOLID && depthIn(body) > -DEEPEST_SINK,
    );
    const entered = touched.filter((solid) => depthIn(solid) > ROUND_OFF);
    if (entered.length === 0) return [];
    if (round === PLACING_ROUNDS)
      return entered.some((solid) => depthIn(solid) > DEEPEST_SINK) ? touched : [];
    // All at once, since in a narrow gap the push of one alone would carry it across another.
    let { x, y } = ball;
    for (const solid of entered) {
      const { gap, normalX, normalY } = separationOf(state, ball, solid);
      x -= (gap * normalX) / entered.length;
      y -= (gap * normalY) / entered.length;
    }
    Object.assign(ball, { x, y });
  }
}

function overlapsAnything(state: WorldState, ball: Body): boolean {
  return bodiesNear(state, ball, 0).some(
    (other) =>
      other.mode !== SENSOR && separationOf(state, ball, other).gap < -ROUND_OFF * ball.radius,
  );
}

/** This waits until time runs, so that balls may pass through one another in a run of edits. */
export function untanglePlaced(state: WorldState): void {
  for (const ball of state.placed) {
    const flying = ball.mode === FLYING;
    if (!(flying || isInIsland(ball)) || !overlapsAnything(state, ball)) continue;
    const island = flying ? foundIsland(state, ball) : ball.island;
    prepareForChange(state, island);
    island.easing = true;
    island.checkedSlack = Infinity;
    ball.tangle = JUST_PLACED;
  }
  state.placed.clear();
}

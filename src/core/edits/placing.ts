/** Taking a ball out of the world's motion, and putting it back somewhere else. */
import { relaunch } from '../border.ts';
import { findSupport } from '../exact/support.ts';
import { energyOf } from '../ledger.ts';
import { clamp } from '../motion/closed-forms.ts';
import { goStraight, moveToPresent } from '../motion/course.ts';
import { bodiesNear, moveToLevel } from '../motion/grid.ts';
import { separationOf } from '../motion/separation.ts';
import { CLEAR, FLYING, isInIsland, JUST_PLACED, SENSOR, SOLID } from '../state/body.ts';
import type { Body } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { foundIsland, leave, noteEdit, prepareForChange } from '../stepped/membership.ts';
import { PUSH_OUT_ROUNDS, ROUND_OFF } from '../tuning.ts';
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

function pushOutOfSolids(state: WorldState, ball: Body): void {
  for (let round = 0, pushed = true; pushed; round++) {
    ({ x: ball.x, y: ball.y } = insideBox(state, ball, ball.radius));
    if (state.obstacles.size === 0 || round === PUSH_OUT_ROUNDS) return;
    pushed = false;
    for (const other of bodiesNear(state, ball, 0)) {
      const { gap, normalX, normalY } = separationOf(state, ball, other);
      if (other.mode !== SOLID || gap >= -ROUND_OFF * ball.radius) continue;
      ball.x -= gap * normalX;
      ball.y -= gap * normalY;
      pushed = true;
    }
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

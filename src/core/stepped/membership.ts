/** How islands begin, end, wake and merge, and how balls join and leave them. */
import { cancelEvent, forecast } from '../exact/forecast.ts';
import {
  abruptnessOf,
  advanceGain,
  bookContactWork,
  externalInTick,
  gainInTick,
  heatInTick,
  weightOf,
} from '../ledger.ts';
import { goStraight, moveToPresent } from '../motion/course.ts';
import { separationOf } from '../motion/separation.ts';
import { FLYING, SENSOR, STEPPED } from '../state/body.ts';
import { isMidTick, progressOf } from '../state/island.ts';
import { Island, type Body } from '../state/objects.ts';
import { rankOf, reorder } from '../state/queue.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  ALERT_TIME,
  CROWD,
  CRUSH_DEPTH,
  FRAME,
  BRISK,
  LONGEST_TICK,
  SMALL_FINENESS,
  SMALL_ISLAND,
} from '../tuning.ts';

export const isSmall = ({ members }: Island): boolean => members.length <= SMALL_ISLAND;
export const isCrowd = ({ members }: Island): boolean => members.length > CROWD;

/** Of two islands due at once, the smaller goes first, and so joins the larger without waiting. */
export function scheduleTick({ ticks }: WorldState, island: Island): void {
  const { members, asleep, tickEnd } = island;
  island.when = asleep || members.length === 0 ? Infinity : tickEnd;
  island.rank = rankOf(members.length, members[0]?.serial);
  reorder(ticks, island);
}

export function addIsland({ time, islands }: WorldState): Island {
  const island = new Island();
  island.tickStart =
    island.tickEnd =
    island.lastMotion =
    island.lastCheck =
    island.lastSplit =
      time;
  islands.add(island);
  return island;
}

/** Starts an island of one flying ball. Its first tick is due at once. */
export function foundIsland(state: WorldState, ball: Body): Island {
  const island = addIsland(state);
  // A listener can pull a ball out of a tick as it starts. The clock must move before the next.
  if (ball.leftAt === state.time) island.tickEnd += FRAME / SMALL_FINENESS;
  join(state, island, ball);
  scheduleTick(state, island);
  if (isMidTick(island)) tickBeforeRunOver(state, island, ball);
  return island;
}

function removeIsland(state: WorldState, island: Island): void {
  closeBooks(state, island, 1);
  bookContactWork(state, -island.heatOwed);
  island.members = [];
  island.loads = [];
  island.heatOwed = island.size = island.fastest = 0;
  state.islands.delete(island);
  scheduleTick(state, island);
}

/** Brings the next tick forward, if a moving body would run over a ball that stands waiting for it. */
export function tickBeforeRunOver(state: WorldState, island: Island, ball: Body): void {
  for (const mover of state.movers) {
    const { gap, normalX, normalY } = separationOf(state, ball, mover);
    const approach = mover.vx * normalX + mover.vy * normalY;
    if (mover.mode === SENSOR || approach <= 0) continue;
    const room = Math.max(0, gap) + CRUSH_DEPTH * ball.radius;
    island.when = Math.min(island.when, state.time + room / approach);
    reorder(state.ticks, island);
  }
}

/** A ball that joins in the middle of a tick keeps its velocity, but stands still until the next. */
export function addMember(state: WorldState, island: Island, ball: Body): void {
  ball.island = island;
  ball.memberIndex = island.members.push(ball) - 1;
  if (isMidTick(island)) {
    ball.startVx = ball.endVx = ball.vx;
    ball.startVy = ball.endVy = ball.vy;
    ball.startSpin = ball.endSpin = ball.spin;
    ball.vx = ball.vy = ball.spin = 0;
    tickBeforeRunOver(state, island, ball);
  }
  goStraight(state, ball);
  // Otherwise a tick is due, and will give it a course.
  (isMidTick(island) ? forecast : cancelEvent)(state, ball);
}

export function join(state: WorldState, island: Island, ball: Body): void {
  moveToPresent(state, ball);
  ball.mode = STEPPED;
  ball.checkedX = ball.x;
  ball.idleTicks = 0;
  ball.restsAt = 0;
  addMember(state, island, ball);
}

/** Gives a ball the rest of the tick's impulses at once. `lift` is the work of raising it, if it will not finish its course. */
export function takeImpulses(state: WorldState, ball: Body, lift = 0): void {
  advanceGain(state, ball.island, gainInTick(ball) + lift);
  ball.island.advancedAbruptness += abruptnessOf(ball);
  ball.startVx = ball.endVx;
  ball.startVy = ball.endVy;
  ball.startSpin = ball.endSpin;
}

/**
 * Makes a stepped ball a flying one, which the caller must launch. It takes the rest of the tick's
 * impulses with it at once, since their opposites stay with its neighbours.
 */
export function leave(state: WorldState, ball: Body): void {
  const island = ball.island;
  moveToPresent(state, ball);
  if (isMidTick(island)) {
    const lifting = weightOf(state, ball) * ball.vy;
    bookContactWork(state, lifting * (island.tickEnd - state.time));
    takeImpulses(state, ball, lifting * (island.tickEnd - island.tickStart));
    ball.vx = ball.endVx;
    ball.vy = ball.endVy;
    ball.spin = ball.endSpin;
    ball.leftAt = island.tickStart;
  }
  ball.mode = FLYING;
  const { members } = island;
  (members[ball.memberIndex] = members[members.length - 1]).memberIndex = ball.memberIndex;
  members.pop();
  island.lastMotion = state.time;
  if (island.members.length === 0) removeIsland(state, island);
}

function closeBooks(state: WorldState, island: Island, progress: number): void {
  const heat = heatInTick(island, progress);
  state.heat += Math.max(heat, island.leastHeat);
  island.heatOwed = Math.max(0, island.leastHeat - heat);
  state.external += externalInTick(island, progress);
  island.dissipated = island.abruptness = island.external = island.leastHeat = 0;
  island.advancedGain = island.advancedAbruptness = 0;
}

/** Brings the members to the present, which may be before the tick's end. */
export function finishTick(state: WorldState, island: Island): void {
  if (!isMidTick(island)) return;
  const { time } = state;
  const left = 1 - progressOf(island, time);
  for (const ball of island.members) {
    const elapsed = time - ball.since;
    ball.since = time;
    ball.x += ball.vx * elapsed;
    ball.y += ball.vy * elapsed;
    ball.angle += ball.spin * elapsed;
    ball.vx = ball.endVx + (ball.startVx - ball.endVx) * left;
    ball.vy = ball.endVy + (ball.startVy - ball.endVy) * left;
    ball.spin = ball.endSpin + (ball.startSpin - ball.endSpin) * left;
  }
  closeBooks(state, island, 1 - left);
  island.tickStart = island.tickEnd = time;
}

export function wake(state: WorldState, island: Island): void {
  if (!island.asleep) return;
  island.asleep = false;
  island.tickStart = island.tickEnd = island.lastMotion = island.lastCheck = state.time;
  for (const ball of island.members) {
    moveToPresent(state, ball);
    ball.mode = STEPPED;
    cancelEvent(state, ball);
  }
  scheduleTick(state, island);
}

/** Has the island start a new tick now, unless it has only just started one. */
export function interrupt(state: WorldState, island: Island): void {
  wake(state, island);
  if (island.tickStart >= state.time) return;
  finishTick(state, island);
  scheduleTick(state, island);
}

/** Something in or next to the island has been edited, which may have made room in a jam. */
export function noteEdit(state: WorldState, island: Island): void {
  island.lastMotion = state.time;
  island.alertUntil = state.time + ALERT_TIME;
  island.easing ||= island.slack > 0;
}

/**
 * Readies an island for a change of this much in one ball's speed. A large one does not stop its
 * tick for that, unless the tick is a long one and the change is too brisk to wait.
 */
export function prepareForChange(state: WorldState, island: Island, speed = Infinity): void {
  const brisk = speed * LONGEST_TICK * island.calmStep > BRISK * island.size;
  if (brisk) island.alertUntil = state.time + ALERT_TIME;
  if (isSmall(island) || (brisk && island.step > island.calmStep)) interrupt(state, island);
  else wake(state, island);
}

export function merge(state: WorldState, from: Island, into: Island): void {
  finishTick(state, from);
  for (const ball of from.members) addMember(state, into, ball);
  for (const value of from.loads) into.loads.push(value);
  into.slack += from.slack;
  into.easing ||= from.easing;
  into.squeezed ||= from.squeezed;
  into.lastMotion = Math.max(into.lastMotion, from.lastMotion);
  removeIsland(state, from);
}

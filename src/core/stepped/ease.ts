/**
 * Parts balls that an edit put inside one another, by moving them and leaving their speeds alone.
 *
 * Such overlap is a pair's slack. Its contact does not feel it, or it would throw the balls apart.
 * Each tick shoves some slack out. A shove may push a ball into the next, which takes that on as
 * slack of its own, and so it spreads until it reaches open space.
 */
import { forecast } from '../exact/forecast.ts';
import { weightOf } from '../ledger.ts';
import { lengthOf } from '../motion/closed-forms.ts';
import { separationOf } from '../motion/separation.ts';
import { CLEAR, HELD, JUST_PLACED, oldestFirst, SOLID, TANGLED } from '../state/body.ts';
import { givesWay } from '../state/island.ts';
import type { Body, Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import {
  EASE_CLEARANCE,
  EASE_ROUNDS,
  LONGEST_SHOVE,
  MOST_SLACK_LEFT,
  ONE_POINT,
  TILT,
  UPWARD_BIAS,
  ROUND_OFF,
} from '../tuning.ts';
import type { Point } from '../types.ts';
import { addNewSlack, pickContacts } from './contacts.ts';
import { recallLoads, rememberLoads } from './loads.ts';
import { isSmall } from './membership.ts';
import type { Workspace } from './workspace.ts';

interface Pair {
  ball: Body;
  other: Body;
  contact: number;
  /** The gap to aim for. */
  gap: number;
}

export function easeApart(state: WorldState, island: Island, space: Workspace): void {
  pickContacts(state, space, Infinity);
  recallLoads(island, space);
  addNewSlack(space);
  const { rows, contacts } = space;
  const starts = island.members.map(({ x, y }) => ({ x, y }));
  const pairs: Pair[] = [];
  for (let contact = 0; contact < space.contactCount; contact++) {
    let ball = rows[contacts.a[contact]];
    let other = rows[contacts.b[contact]];
    if (other.mode < HELD && other.serial > ball.serial) [ball, other] = [other, ball];
    const placed = ball.tangle === JUST_PLACED || other.tangle === JUST_PLACED;
    // The overlap that carries a pair's load must stay, or a pile would be lifted off itself.
    const gap = placed ? 0 : Math.min(0, gapOf(state, ball, other) + contacts.slack[contact]);
    pairs.push({ ball, other, contact, gap });
  }
  // In an order that never changes, jammed balls come to a standstill.
  pairs.sort((a, b) => oldestFirst(a.ball, b.ball) || oldestFirst(a.other, b.other));
  const isUnyielding = ({ other }: Pair) => other.mode === SOLID && !givesWay(island, other);
  const yielding = pairs.filter((pair) => !isUnyielding(pair));
  const unyielding = pairs.filter(isUnyielding);
  island.easing = false;
  for (let round = 0; round < EASE_ROUNDS; round++) {
    const shoved = shoveAll(state, island, yielding);
    if (shoved) limitShoves(island, starts);
    // Bodies that never yield go last, so that they have the last word.
    if (!shoveAll(state, island, unyielding) && !shoved) break;
    island.easing = true;
    island.lastMotion = state.time;
  }
  undoCrossings(state, space, unyielding, starts);
  noteMoves(state, island, starts);
  recordSlack(state, island, space, pairs);
  rememberLoads(island, space);
}

function gapOf(state: WorldState, ball: Body, other: Body): number {
  if (other.mode >= HELD) return separationOf(state, ball, other).gap;
  return lengthOf(ball.x - other.x, ball.y - other.y) - ball.radius - other.radius;
}

/** Returns whether any pair needed it. */
function shoveAll(state: WorldState, island: Island, pairs: Pair[]): boolean {
  const bias = state.settings.gravity > 0 && !isSmall(island) ? UPWARD_BIAS : 0;
  const onePoint = isSmall(island) ? 0 : ONE_POINT * island.size;
  const tilts = island.stalls > 0;
  let shoved = false;
  for (let n = 0; n < pairs.length; n++) {
    const { ball, other, gap } = pairs[n];
    const shortfall = gap - gapOf(state, ball, other);
    if (shortfall <= ROUND_OFF * island.size) continue;
    let { normalX, normalY } = separationOf(state, ball, other);
    // Two balls at one point have no normal, and a crowd there would string out along the first.
    if (other.mode < HELD && lengthOf(ball.x - other.x, ball.y - other.y) <= onePoint) {
      normalX = Math.cos(n);
      normalY = Math.sin(n);
    }
    // A level row would never buckle.
    if (tilts && other.mode < HELD && Math.abs(normalY) < TILT)
      normalY = ball.memberIndex % 2 ? TILT : -TILT;
    const share = ball.inverseMass * (1 + bias * normalY);
    const otherShare = other.inverseMass * (1 - bias * normalY);
    const clearance = other.mode < HELD ? EASE_CLEARANCE * island.size : 0;
    const stride = (shortfall + clearance) / (share + otherShare);
    ball.x += stride * share * normalX;
    ball.y += stride * share * normalY;
    other.x -= stride * otherShare * normalX;
    other.y -= stride * otherShare * normalY;
    shoved = true;
  }
  return shoved;
}

function limitShoves({ members, size }: Island, starts: Point[]): void {
  members.forEach((ball, member) => {
    const { x, y } = starts[member];
    const share = (LONGEST_SHOVE * Math.min(ball.radius, size)) / lengthOf(ball.x - x, ball.y - y);
    if (share >= 1) return;
    ball.x = x + (ball.x - x) * share;
    ball.y = y + (ball.y - y) * share;
  });
}

/** In a gap too narrow for it, one side's shove can carry a ball across the other. */
function undoCrossings(state: WorldState, { contacts }: Workspace, pairs: Pair[], starts: Point[]) {
  for (const { ball, other, contact } of pairs) {
    const { normalX, normalY } = separationOf(state, ball, other);
    if (normalX * contacts.normalX[contact] + normalY * contacts.normalY[contact] < 0)
      Object.assign(ball, starts[ball.memberIndex]);
  }
}

function noteMoves(state: WorldState, { members }: Island, starts: Point[]): void {
  members.forEach((ball, member) => {
    const { x, y } = starts[member];
    ball.tangle = CLEAR;
    if (ball.x === x && ball.y === y) return;
    // The lifting was done by whoever placed the balls.
    state.external += weightOf(state, ball) * (ball.y - y);
    // It may now be out of its cell.
    forecast(state, ball);
  });
}

function recordSlack(state: WorldState, island: Island, space: Workspace, pairs: Pair[]): void {
  const { contacts } = space;
  const { size, members } = island;
  // Under gravity the last trace is left to the contacts, since a pile never stops making more.
  const trace = state.settings.gravity > 0 ? EASE_CLEARANCE * size : 0;
  island.slack = 0;
  for (const { ball, other, contact, gap } of pairs) {
    const left = gap - (contacts.gap[contact] = gapOf(state, ball, other));
    island.slack += (contacts.slack[contact] = left > trace ? left : 0) ** 2;
  }
  if (Math.sqrt(island.slack) < Math.min(trace * members.length, MOST_SLACK_LEFT * size)) {
    contacts.slack.fill(0, 0, pairs.length);
    island.slack = 0;
    island.easing = false;
  }
  for (const { ball, other, contact } of pairs)
    if (contacts.slack[contact] > ROUND_OFF * size) ball.tangle = other.tangle = TANGLED;
}

/** Finds a body's next event: the end of its course, leaving its cell, or meeting a neighbour. */
import { timeToClose } from '../motion/closed-forms.ts';
import { endOfCourse, readCourse } from '../motion/course.ts';
import { fitGrid, isFitDue } from '../motion/fit-grid.ts';
import { followInGrid, moveToLevel, naturalLevel, searchGrid } from '../motion/grid.ts';
import {
  ASLEEP,
  extentOf,
  FLYING,
  HELD,
  isBall,
  isMoving,
  SENSOR,
  STEPPED,
  WALLS,
} from '../state/body.ts';
import type { Body } from '../state/objects.ts';
import { rankOf, reorder } from '../state/queue.ts';
import type { Motion } from '../state/scratch.ts';
import type { WorldState } from '../state/world-state.ts';
import { partyOf } from '../touches.ts';
import {
  CELL_SLACK,
  CLOCK_TOLERANCE,
  FEW_BODIES,
  FRAME,
  LEVELS_AT_ONCE,
  LONG_FLIGHT,
  MOST_CELLS_A_FRAME,
  MOST_CELLS_WHEN_COASTING,
  TOUCHING,
} from '../tuning.ts';
import { timeOfCrossing, timeToMeet } from './meeting.ts';

// Events.
export const COURSE_ENDS = 0;
const LEAVES_CELL = 1;
export const MEETS = 2;
/** It starts or stops touching its partner, with no impact. */
export const CROSSES = 3;

/** Seconds. It stands in for Infinity, which times a speed of zero is not a number. */
const FOR_EVER = 1e100;

export function forecast(state: WorldState, body: Body): void {
  // A fixed body that stands still leaves it to the balls to find it.
  if (body.mode < HELD || isMoving(body)) {
    const here = readCourse(state, body);
    considerNeighbours(state, body, here, findNeighbours(state, body, here));
  } else startWithCourseEnd(body);
  schedule(state, body);
}

/** Enough for a stepped ball's new tick, since that tells the flying balls near it. */
export function forecastExit(state: WorldState, ball: Body): void {
  startWithCourseEnd(ball);
  considerExit(state, ball, readCourse(state, ball));
  schedule(state, ball);
}

/** Enough for a flying ball when one other body has changed course. */
export function forecastMeeting(state: WorldState, ball: Body, other: Body): void {
  const { when, partner } = ball;
  state.scratch.found[0] = other;
  considerNeighbours(state, ball, readCourse(state, ball), 1);
  if (ball.when !== when || ball.partner !== partner) schedule(state, ball);
}

export function cancelEvent(state: WorldState, body: Body): void {
  body.when = Infinity;
  reorder(state.events, body);
}

/** Fits the grid to the bodies, if it is time to. */
export function refit(state: WorldState): void {
  if (isFitDue(state)) for (const body of fitGrid(state)) forecast(state, body);
}

function startWithCourseEnd(body: Body): void {
  body.when = body.since + body.duration;
  body.event = COURSE_ENDS;
  body.partner = body;
}

function schedule(state: WorldState, body: Body): void {
  const { serial, partner, event } = body;
  body.partnerCourse = partner.course;
  if (event === MEETS)
    body.rank = rankOf(Math.min(serial, partner.serial), Math.max(serial, partner.serial));
  else body.rank = event === COURSE_ENDS ? -1 / serial : -1;
  reorder(state.events, body);
}

/** Searches round the body's path, as far as the end of its course or the edge of its cell. */
function searchAlongPath(state: WorldState, body: Body, here: Motion): number {
  const { box } = state.scratch;
  startWithCourseEnd(body);
  considerExit(state, body, here);
  const time = Math.min(body.when, endOfCourse(body), FOR_EVER) - state.time;
  const half = body.level.cellSize * (0.5 + CELL_SLACK);
  const extent = extentOf(body) * (1 + 2 * TOUCHING);
  // Speed and acceleration each carry it no further than they would alone, even in drag.
  const x = here.vx * time;
  const y = here.vy * time;
  const pullX = (body.ax * time * time) / 2;
  const pullY = (body.ay * time * time) / 2;
  box.left = Math.max(body.cellX - half, here.x + Math.min(0, x) + Math.min(0, pullX)) - extent;
  box.right = Math.min(body.cellX + half, here.x + Math.max(0, x) + Math.max(0, pullX)) + extent;
  box.bottom = Math.max(body.cellY - half, here.y + Math.min(0, y) + Math.min(0, pullY)) - extent;
  box.top = Math.min(body.cellY + half, here.y + Math.max(0, y) + Math.max(0, pullY)) + extent;
  return searchGrid(state, box);
}

/**
 * A fast ball in empty space moves up to larger cells, and comes down again near a crowd. One that
 * has long hit nothing puts up with more company the faster it goes, as balls that fall for ever must.
 */
function findNeighbours(state: WorldState, body: Body, here: Motion): number {
  const { index, cellSize } = body.level;
  const crossed = followInGrid(state, body, here);
  const count = searchAlongPath(state, body, here);
  const travel = (Math.abs(here.vx) + Math.abs(here.vy)) * FRAME;
  const coasts = state.time - body.since > LONG_FLIGHT;
  const tolerated = FEW_BODIES * (coasts ? 1 + travel / state.grid.cellSize : 1);
  if (count > tolerated) {
    if (index === 0 || index <= naturalLevel(state, body)) return count;
    moveToLevel(state, body);
  } else {
    const most = coasts ? MOST_CELLS_WHEN_COASTING : MOST_CELLS_A_FRAME;
    if (!crossed || travel < most * cellSize) return count;
    const alone = count === 1 || state.scratch.found[count - 2].serial < WALLS.length;
    if (coasts ? 2 * count > tolerated : !alone) return count;
    moveToLevel(state, body, index + LEVELS_AT_ONCE);
  }
  return searchAlongPath(state, body, here);
}

function considerExit({ time, settings: { drag } }: WorldState, body: Body, here: Motion): void {
  const half = body.level.cellSize * (0.5 + CELL_SLACK);
  let delay = Infinity;
  for (let axis = 0; axis < 2; axis++) {
    const offset = axis ? here.y - body.cellY : here.x - body.cellX;
    const v = axis ? here.vy : here.vx;
    const a = axis ? body.ay : body.ax;
    const exit =
      a === 0 && drag === 0
        ? (half - (v < 0 ? -offset : offset)) / Math.abs(v)
        : Math.min(
            timeToClose(half - offset, -v, -a, drag),
            timeToClose(half + offset, v, a, drag),
          );
    if (exit < delay) delay = exit;
  }
  // The clock must move, however fast the body is.
  const when = time + Math.max(delay, 2 * Number.EPSILON * time);
  if (when >= body.when || when > endOfCourse(body)) return;
  body.when = when;
  body.event = LEAVES_CELL;
}

function considerNeighbours(state: WorldState, body: Body, here: Motion, count: number): void {
  const { found } = state.scratch;
  if (state.touches) {
    if (body.mode === STEPPED) considerReview(state, body);
    for (let n = 0; n < count; n++) considerCrossing(state, body, found[n]);
  }
  if (body.mode !== FLYING) count = keepFlyingPartners(state, body, count);
  if (state.settings.drag === 0) count = keepPossibleMeetings(state, body, here, count);
  for (let n = 0; n < count; n++) if (found[n] !== body) considerMeeting(state, body, found[n]);
}

/** Pairs with no flying ball are left to an island's ticks, unless a moving body has to wake it first. */
function keepFlyingPartners({ scratch: { found } }: WorldState, { mode }: Body, count: number) {
  let kept = 0;
  for (let n = 0; n < count; n++) {
    const other = found[n];
    const wakes =
      mode === ASLEEP
        ? other.mode >= HELD && isMoving(other)
        : mode >= HELD && other.mode === ASLEEP;
    if (wakes || other.mode === FLYING) found[kept++] = other;
  }
  return kept;
}

/** A quick test that rules out most neighbours: whether the circles round the two can touch in time. */
function keepPossibleMeetings(state: WorldState, body: Body, here: Motion, count: number): number {
  const { found } = state.scratch;
  const { time } = state;
  const { x, y, vx, vy } = here;
  const { ax, ay, radius, halfLength, when } = body;
  let kept = 0;
  for (let n = 0; n < count; n++) {
    const other = found[n];
    const elapsed = time - other.since;
    const dx = other.x + (other.vx + (other.ax * elapsed) / 2) * elapsed - x;
    const dy = other.y + (other.vy + (other.ay * elapsed) / 2) * elapsed - y;
    const dvx = other.vx + other.ax * elapsed - vx;
    const dvy = other.vy + other.ay * elapsed - vy;
    const lengths = halfLength + other.halfLength;
    const reach = (radius + other.radius + lengths) * (1 + TOUCHING);
    const left = (other.mode === STEPPED ? Math.min(when, other.island.tickEnd) : when) - time;
    const opening = dx * dvx + dy * dvy;
    const pull = Math.min(0, dx * (other.ax - ax) + dy * (other.ay - ay));
    const nearest = dx * dx + dy * dy + (2 * Math.min(0, opening) + pull * left) * left;
    const straight = +(other.ax === ax) & +(other.ay === ay);
    const passesBy = +((dx * dvy - dy * dvx) ** 2 > reach * reach * (dvx * dvx + dvy * dvy));
    const parts = +(opening >= 0) & +(lengths === 0);
    if (!(+(nearest > reach * reach) | (straight & (passesBy | parts)))) found[kept++] = other;
  }
  return kept;
}

function considerMeeting(state: WorldState, body: Body, other: Body): void {
  if (other === body.support || body === other.support) return;
  if (body.mode === SENSOR || other.mode === SENSOR) return;
  const start = Math.max(body.since, other.since);
  const end = Math.min(endOfCourse(body), endOfCourse(other));
  const { span } = state.scratch;
  span.time = start;
  span.horizon = Math.min(end, body.when);
  const free = body.mode < HELD;
  const delay = timeToMeet(state, free ? body : other, free ? other : body, span);
  const when = start + delay;
  if (when >= end || when > body.when) return;
  if (when === body.when && !(body.event === MEETS && other.serial < body.partner.serial)) return;
  body.when = when;
  body.delay = start - body.since + delay;
  body.event = MEETS;
  body.partner = other;
}

/** A stepped ball's solid touches are reviewed at each tick, and at each frame within a long one. */
function considerReview({ time }: WorldState, ball: Body): void {
  const when = (Math.floor((time + CLOCK_TOLERANCE) / FRAME) + 1) * FRAME;
  if (when >= Math.min(ball.when, ball.island.tickEnd - CLOCK_TOLERANCE)) return;
  ball.when = when;
  ball.event = CROSSES;
}

/** Any other change of touch has its time worked out. */
function considerCrossing(state: WorldState, body: Body, neighbour: Body): void {
  const ball = isBall(body) ? body : neighbour;
  const other = isBall(body) ? neighbour : body;
  if (ball === other || !isBall(ball)) return;
  if (other.mode !== SENSOR) {
    if (ball.mode === STEPPED || !state.touches?.get(ball)?.has(partyOf(other))) return;
    if (ball.support && partyOf(ball.support) === partyOf(other)) return;
  }
  const horizon = Math.min(body.when, endOfCourse(ball), endOfCourse(other));
  const when = timeOfCrossing(state, ball, other, horizon);
  if (when >= body.when) return;
  body.when = when;
  body.event = CROSSES;
  body.partner = ball;
}

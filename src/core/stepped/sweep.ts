/**
 * Finds the pairs among a tick's bodies. The members are sorted into cells, so that each level strip
 * of cells lies together in memory. Of two members, the one that reaches further finds the other,
 * and each guest finds the members near it.
 *
 * A branch that the processor cannot foresee costs as much as twenty sums. So lists are filled
 * with none: every candidate is written at the end, which moves on by `+(it is wanted)`.
 */
import { lengthOf } from '../motion/closed-forms.ts';
import type { Island } from '../state/objects.ts';
import {
  MORE_OVERLAPS,
  MOST_PAIRS,
  ROUND_OFF,
  SWEEP_CELLS_PER_BALL,
  SWEEP_COLUMN,
  SWEEP_STRIP,
} from '../tuning.ts';
import { reserve, type Workspace } from './workspace.ts';

/** Longer than any segment. A wall's true length, times a sine of zero, is not a number. */
const ENDLESS = 1e30;

export function findPairs(island: Island, space: Workspace): void {
  layOutCells(island, space);
  sortIntoCells(space);
  reserve(space.finds, space.finds.a, 2 * space.memberCount);
  space.memberPairs = space.visitCount = 0;
  // Contacts are solved in this order. Going straight up a pile lets it sink further as it lands.
  sweepEveryOtherStrip(space, 0);
  sweepEveryOtherStrip(space, 1);
  findVisits(space);
}

/** The cells cover all but the giants, one of which would otherwise leave the rest in a corner. */
function layOutCells({ size }: Island, space: Workspace): void {
  const { grid, memberCount, usualReach } = space;
  const { x, y, reach } = space.bodies;
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (let i = 0; i < memberCount; i++) {
    if (reach[i] >= usualReach) continue;
    left = Math.min(left, x[i]);
    right = Math.max(right, x[i]);
    bottom = Math.min(bottom, y[i]);
    top = Math.max(top, y[i]);
  }
  for (let scale = size, cells = Infinity; cells > SWEEP_CELLS_PER_BALL * memberCount; scale *= 2) {
    grid.width = SWEEP_COLUMN * scale;
    grid.height = SWEEP_STRIP * scale;
    // On whole multiples, so that a calm pile keeps its cells, and so its order, from tick to tick.
    grid.left = Math.floor(left / grid.width) * grid.width;
    grid.bottom = Math.floor(bottom / grid.height) * grid.height;
    const columns = Math.floor(Math.max(0, right - grid.left) / grid.width) + 1;
    const strips = Math.floor(Math.max(0, top - grid.bottom) / grid.height) + 1;
    grid.columns = columns | 0;
    grid.strips = strips | 0;
    cells = columns * strips;
  }
}

/** The cell that holds a place, which is given in cells. The outer ones hold all that is beyond them. */
const cellAt = (place: number, count: number) => Math.max(0, Math.min(count - 1, place)) | 0;

/** A counting sort. */
function sortIntoCells({ grid, cells, bodies, sorted, memberCount }: Workspace): void {
  const { left, bottom, width, height, columns, strips } = grid;
  const cellCount = columns * strips;
  reserve(cells, cells.start, cellCount);
  reserve(sorted, sorted.row, memberCount);
  const { start } = cells;
  const { x, y, reach, cell } = bodies;
  start.fill(0, 0, cellCount + 1);
  for (let i = 0; i < memberCount; i++) {
    const strip = cellAt((y[i] - bottom) / height, strips);
    start[(cell[i] = strip * columns + cellAt((x[i] - left) / width, columns))]++;
  }
  for (let n = 0, sum = 0; n <= cellCount; n++) start[n] = sum += start[n];
  for (let i = memberCount - 1; i >= 0; i--) {
    const n = --start[cell[i]];
    sorted.row[n] = i;
    sorted.x[n] = x[i];
    sorted.y[n] = y[i];
    sorted.reach[n] = reach[i];
  }
}

function sweepEveryOtherStrip(space: Workspace, firstStrip: number): void {
  const { columns, strips } = space.grid;
  const { start } = space.cells;
  let count = 0;
  for (let strip = firstStrip; strip < strips; strip += 2) {
    const end = start[(strip + 1) * columns];
    for (let n = start[strip * columns]; n < end; n++) {
      count = lookRound(space, space.sorted.row[n], count);
      if (count < space.memberCount) continue;
      siftFinds(space, count);
      count = 0;
    }
  }
  siftFinds(space, count);
}

function findVisits(space: Workspace): void {
  const { memberCount, rowCount, finds, visits, sorted } = space;
  const { x, y, reach } = space.bodies;
  function addVisit(member: number, guest: number): void {
    reserve(visits, visits.a, space.visitCount);
    visits.a[space.visitCount] = member;
    visits.b[space.visitCount++] = guest;
  }
  for (let j = memberCount; j < rowCount; j++)
    for (let n = lookRound(space, j, 0) - 1; n >= 0; n--) addVisit(sorted.row[finds.b[n]], j);
  // A giant looks for its own guests, so that they need not all look as far as it reaches.
  for (let i = 0; i < memberCount; i++) {
    if (reach[i] < space.usualReach) continue;
    for (let j = memberCount; j < rowCount; j++)
      if (lengthOf(x[i] - x[j], y[i] - y[j]) <= reach[i] + reach[j]) addVisit(i, j);
  }
}

/** Adds to the finds the members that are in reach of row i. Returns their new count. */
function lookRound(space: Workspace, i: number, count: number): number {
  const { left, bottom, width, height, columns, strips } = space.grid;
  const { x, y, reach } = space.sorted;
  const { start } = space.cells;
  const { a, b } = space.finds;
  const ownX = space.bodies.x[i];
  const ownY = space.bodies.y[i];
  const ownReach = space.bodies.reach[i];
  const longest = i < space.memberCount ? ownReach : space.usualReach;
  let halfWidth = ownReach + longest;
  let halfHeight = halfWidth;
  // A slanting segment crosses each strip at a different place.
  let slant = 0;
  let spread = Infinity;
  if (i >= space.memberCount && space.rows[i].halfLength > 0) {
    const { halfLength, tangentX, tangentY, radius } = space.rows[i];
    const thickness = radius + space.guestMargin + longest;
    halfWidth = thickness + Math.min(halfLength, ENDLESS) * Math.abs(tangentX);
    halfHeight = thickness + Math.min(halfLength, ENDLESS) * Math.abs(tangentY);
    if (tangentY !== 0) slant = tangentX / tangentY;
    spread = (thickness + (Math.abs(tangentX) * height) / 2) / Math.abs(tangentY);
  }

  let first = cellAt((ownX - halfWidth - left) / width, columns);
  let last = cellAt((ownX + halfWidth - left) / width, columns);
  const top = cellAt((ownY + halfHeight - bottom) / height, strips);
  for (let strip = cellAt((ownY - halfHeight - bottom) / height, strips); strip <= top; strip++) {
    if (slant !== 0) {
      const aside = (bottom + (strip + 0.5) * height - ownY) * slant;
      first = cellAt((ownX + Math.max(-halfWidth, aside - spread) - left) / width, columns);
      last = cellAt((ownX + Math.min(halfWidth, aside + spread) - left) / width, columns);
    }
    const end = start[strip * columns + last + 1];
    for (let m = start[strip * columns + first]; m < end; m++) {
      const dx = x[m] - ownX;
      const dy = y[m] - ownY;
      const otherReach = reach[m];
      const both = ownReach + otherReach;
      a[count] = i;
      b[count] = m;
      count += +(otherReach < longest) & +(dx * dx + dy * dy <= both * both);
    }
  }
  return count;
}

/** Makes pairs of the finds that may come close. */
function siftFinds(space: Workspace, count: number): void {
  const { finds, pairs, pairMargin, lookAhead } = space;
  let { memberPairs } = space;
  reserve(pairs, pairs.a, memberPairs + count);
  const { row } = space.sorted;
  const { x, y, vx, vy, radius, pairCount } = space.bodies;
  for (let n = 0; n < count; n++) {
    const i = (pairs.a[memberPairs] = finds.a[n]);
    const j = (pairs.b[memberPairs] = row[finds.b[n]]);
    // Round-off alone must not topple a stack that glides, when one that stands would stay up.
    const dx = (x[i] - x[j]) * +(Math.abs(x[i] - x[j]) > ROUND_OFF * radius[j]);
    const dy = y[i] - y[j];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const scale = distance > 0 ? 1 / distance : 0;
    const normalX = (pairs.normalX[memberPairs] = distance > 0 ? dx * scale : 1);
    const normalY = (pairs.normalY[memberPairs] = dy * scale);
    const gap = (pairs.gap[memberPairs] = distance - radius[i] - radius[j]);
    // Balls that move together, however fast, are not about to meet.
    const closing = Math.max(0, (vx[j] - vx[i]) * normalX + (vy[j] - vy[i]) * normalY);
    const close = +(gap <= pairMargin + closing * lookAhead);
    // Only the ball of shorter reach is counted, since a large one may have any number of small neighbours.
    const hasRoom = +(pairCount[j] < MOST_PAIRS + MORE_OVERLAPS * +(gap <= 0));
    const kept = close & hasRoom;
    pairCount[j] += kept;
    memberPairs += kept;
  }
  space.memberPairs = memberPairs;
}

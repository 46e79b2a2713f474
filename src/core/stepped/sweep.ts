/**
 * Finds the pairs among a tick's bodies. They are sorted into cells, so that each level strip of
 * cells lies together in memory, and a pair is found by whichever of the two reaches further.
 * The members alone set the cells, so a guest that is near nobody cannot change the pairs' order.
 *
 * A branch that the processor cannot foresee costs as much as twenty sums. So lists are filled
 * with none: every candidate is written at the end, which moves on by `+(it is wanted)`.
 */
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
  reserve(space.finds, space.finds.a, 2 * space.rowCount);
  space.memberPairs = space.visitCount = 0;
  // Contacts are solved in this order. Going straight up a pile lets it sink further as it lands.
  sweepEveryOtherStrip(space, 0);
  sweepEveryOtherStrip(space, 1);
}

function layOutCells({ size, left, right, bottom, top }: Island, space: Workspace): void {
  const { grid } = space;
  for (let scale = size; ; scale *= 2) {
    grid.width = SWEEP_COLUMN * scale;
    grid.height = SWEEP_STRIP * scale;
    // On whole multiples, so that a calm pile keeps its cells, and so its order, from tick to tick.
    grid.left = Math.floor(left / grid.width) * grid.width;
    grid.bottom = Math.floor(bottom / grid.height) * grid.height;
    const columns = Math.floor((right - grid.left) / grid.width) + 1;
    const strips = Math.floor((top - grid.bottom) / grid.height) + 1;
    grid.columns = columns | 0;
    grid.strips = strips | 0;
    if (columns * strips <= SWEEP_CELLS_PER_BALL * space.memberCount) return;
  }
}

/** The cell that holds a place, which is given in cells. The outer ones hold all that is beyond them. */
const cellAt = (place: number, count: number) => Math.max(0, Math.min(count - 1, place)) | 0;

/** A counting sort. */
function sortIntoCells({ grid, cells, bodies, sorted, rowCount }: Workspace): void {
  const { left, bottom, width, height, columns, strips } = grid;
  const cellCount = columns * strips;
  reserve(cells, cells.start, cellCount);
  reserve(sorted, sorted.row, rowCount);
  const { start } = cells;
  const { x, y, reach, cell } = bodies;
  start.fill(0, 0, cellCount + 1);
  for (let i = 0; i < rowCount; i++) {
    const strip = cellAt((y[i] - bottom) / height, strips);
    start[(cell[i] = strip * columns + cellAt((x[i] - left) / width, columns))]++;
  }
  for (let n = 0, sum = 0; n <= cellCount; n++) start[n] = sum += start[n];
  for (let i = rowCount - 1; i >= 0; i--) {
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
      count = lookRound(space, n, count);
      if (count < space.rowCount) continue;
      siftFinds(space, count);
      count = 0;
    }
  }
  siftFinds(space, count);
}

/** Adds to the finds what is in reach of the body at place n. Returns their new count. */
function lookRound(space: Workspace, n: number, count: number): number {
  const { left, bottom, width, height, columns, strips } = space.grid;
  const { row, x, y, reach } = space.sorted;
  const { start } = space.cells;
  const { a, b } = space.finds;
  const i = row[n];
  const ownX = x[n];
  const ownY = y[n];
  const ownReach = reach[n];
  let halfWidth = ownReach + Math.min(ownReach, space.longestReach);
  let halfHeight = halfWidth;
  // A slanting segment crosses each strip at a different place.
  let slant = 0;
  let spread = Infinity;
  if (i >= space.memberCount && space.rows[i].halfLength > 0) {
    const { halfLength, tangentX, tangentY, radius } = space.rows[i];
    const thickness = radius + space.guestMargin + space.longestReach;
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
      count += +(otherReach < ownReach) & +(dx * dx + dy * dy <= both * both);
    }
  }
  return count;
}

/** Files the finds as pairs of members and as guests' visits, and drops the rest. */
function siftFinds(space: Workspace, count: number): void {
  const { memberCount, finds, pairs, visits, pairMargin, lookAhead } = space;
  let { memberPairs, visitCount } = space;
  reserve(pairs, pairs.a, memberPairs + count);
  reserve(visits, visits.a, visitCount + count);
  const { row } = space.sorted;
  const { x, y, vx, vy, radius, pairCount } = space.bodies;
  for (let n = 0; n < count; n++) {
    const i = (pairs.a[memberPairs] = finds.a[n]);
    const j = (pairs.b[memberPairs] = row[finds.b[n]]);
    const isMember = +(i < memberCount);
    const isOtherMember = +(j < memberCount);
    const member = (visits.a[visitCount] = j + (i - j) * isMember);
    visits.b[visitCount] = i + j - member;
    visitCount += isMember ^ isOtherMember;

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
    const hasRoom = +(pairCount[j] < MOST_PAIRS + MORE_OVERLAPS * +(gap <= 0));
    const kept = isMember & isOtherMember & close & hasRoom;
    pairCount[j] += kept;
    memberPairs += kept;
  }
  space.memberPairs = memberPairs;
  space.visitCount = visitCount;
}

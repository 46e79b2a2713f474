/**
 * Finds the bodies near a point. Each body is filed under the cell that holds its centre, on a
 * level whose cells are large enough for it. Cells are hashed, so an endless world fits in a
 * table the size of the crowd.
 *
 * A search returns some bodies that are not near, and returns them in no useful order. Nothing
 * that moves a ball may depend on either, or a distant edit could change its path.
 */
import { CEILING, extentOf, FLOOR, isMoving, LEFT, oldestFirst, RIGHT } from '../state/body.ts';
import { Level, type Body } from '../state/objects.ts';
import type { Box, Motion } from '../state/scratch.ts';
import type { Grid, WorldState } from '../state/world-state.ts';
import { CELL_SLACK, ROUND_OFF, SCANS_PER_CELL } from '../tuning.ts';
import type { Point } from '../types.ts';
import { readCourse } from './course.ts';

/** Neighbours in a row get neighbouring keys. Rows and levels are scattered by two large primes. */
export const keyOf = (column: number, row: number, level: number): number =>
  ((column | 0) + Math.imul(row, 15_485_863) + Math.imul(level, 982_451_653)) & KEY_BITS;
/** As many as every engine keeps in a field unboxed. */
const KEY_BITS = 2 ** 30 - 1;

/** The smallest cell that holds a body of this extent, with its neighbours in the next ones. */
export const cellFor = (extent: number): number => 2 * extent * (1 + 4 * CELL_SLACK);

/** The lowest level that the body can be on. Far from the origin, tiny cells are lost in round-off. */
export function naturalLevel({ grid }: WorldState, body: Body): number {
  const blur = ROUND_OFF * (Math.abs(body.x) + Math.abs(body.y));
  const needed = Math.max(cellFor(extentOf(body)), blur);
  return needed <= grid.cellSize ? 0 : Math.ceil(Math.log2(needed / grid.cellSize));
}

function enterCell({ buckets }: Grid, body: Body, place: Motion): void {
  const { level } = body;
  const column = Math.floor(place.x / level.cellSize + 0.5);
  const row = Math.floor(place.y / level.cellSize + 0.5);
  level.left = Math.min(level.left, column);
  level.right = Math.max(level.right, column);
  level.bottom = Math.min(level.bottom, row);
  level.top = Math.max(level.top, row);
  body.cellX = column * level.cellSize;
  body.cellY = row * level.cellSize;
  const bucket = (body.cellKey = keyOf(column, row, level.index)) & (buckets.length - 1);
  const first = (body.nextInCell = buckets[bucket]);
  if (first) first.previousInCell = body;
  body.previousInCell = undefined;
  buckets[bucket] = body;
}

function leaveCell({ buckets }: Grid, { nextInCell, previousInCell, cellKey }: Body): void {
  if (nextInCell) nextInCell.previousInCell = previousInCell;
  if (previousInCell) previousInCell.nextInCell = nextInCell;
  else buckets[cellKey & (buckets.length - 1)] = nextInCell;
}

export function addToGrid(state: WorldState, body: Body, index = naturalLevel(state, body)): void {
  const { grid } = state;
  let level = grid.levels.find((each) => each.index === index);
  if (!level) {
    grid.levels.push((level = new Level()));
    level.index = index;
    level.cellSize = grid.cellSize * 2 ** index;
  }
  level.largestExtent = Math.max(level.largestExtent, extentOf(body));
  level.hasSegments ||= body.halfLength > 0;
  body.level = level;
  body.levelIndex = level.members.push(body) - 1;
  enterCell(grid, body, readCourse(state, body, state.scratch.otherMotion));
  grid.count++;
}

export function removeFromGrid({ grid }: WorldState, body: Body): void {
  const { members } = body.level;
  leaveCell(grid, body);
  (members[body.levelIndex] = members[members.length - 1]).levelIndex = body.levelIndex;
  members.pop();
  if (members.length === 0) grid.levels.splice(grid.levels.indexOf(body.level), 1);
  grid.count--;
}

export function moveToLevel(state: WorldState, body: Body, index?: number): void {
  removeFromGrid(state, body);
  addToGrid(state, body, index);
}

/** Files the body under a new cell if `place` is out of its old one. Returns whether it did. */
export function followInGrid({ grid }: WorldState, body: Body, place: Motion): boolean {
  const inside = (body.level.cellSize * (1 + CELL_SLACK)) / 2;
  if (Math.abs(place.x - body.cellX) < inside && Math.abs(place.y - body.cellY) < inside)
    return false;
  leaveCell(grid, body);
  enterCell(grid, body, place);
  return true;
}

/**
 * Puts in `scratch.found` every body that may reach into the box before it leaves its cell.
 * Returns how many there are.
 */
export function searchGrid(state: WorldState, box: Box): number {
  const { grid, walls, settings } = state;
  const { found } = state.scratch;
  let count = 0;
  if (box.bottom <= 0 && settings.floor) found[count++] = walls[FLOOR];
  if (box.top >= settings.height) found[count++] = walls[CEILING];
  if (box.left <= 0 && settings.width < Infinity) found[count++] = walls[LEFT];
  if (box.right >= settings.width) found[count++] = walls[RIGHT];
  for (let n = 0; n < grid.levels.length; n++)
    count = searchLevel(state, grid.levels[n], box, count);
  grid.looks++;
  return count;
}

function searchLevel({ grid, scratch }: WorldState, level: Level, box: Box, count: number): number {
  const { found } = scratch;
  const perCell = 1 / level.cellSize;
  const beyond = level.largestExtent * perCell + 1.5 * CELL_SLACK;
  const left = Math.max(level.left, Math.floor(box.left * perCell + 0.5 - beyond));
  const right = Math.min(level.right, Math.floor(box.right * perCell + 0.5 + beyond));
  const bottom = Math.max(level.bottom, Math.floor(box.bottom * perCell + 0.5 - beyond));
  const top = Math.min(level.top, Math.floor(box.top * perCell + 0.5 + beyond));
  if (left > right || bottom > top) return count;

  const { members, hasSegments } = level;
  if ((right - left + 1) * (top - bottom + 1) * SCANS_PER_CELL > members.length) {
    for (let n = 0; n < members.length; n++) {
      const body = members[n];
      const column = body.cellX * perCell;
      const row = body.cellY * perCell;
      if (Math.max(left - column, column - right, bottom - row, row - top) > 0.5) continue;
      if (body.halfLength === 0 || mayCross(body, box)) found[count++] = body;
    }
    return count;
  }

  const { buckets } = grid;
  const columns = (right - left + 1) | 0;
  for (let row = bottom; row <= top; row++) {
    const firstKey = keyOf(left, row, level.index);
    for (let column = 0; column < columns; column++) {
      const key = (firstKey + column) & KEY_BITS;
      let body = buckets[key & (buckets.length - 1)];
      for (; body !== undefined; body = body.nextInCell)
        if (body.cellKey === key && (!hasSegments || body.halfLength === 0 || mayCross(body, box)))
          found[count++] = body;
    }
  }
  return count;
}

/** A long segment's cell is mostly empty. One that stands still counts only if its line is near. */
function mayCross(segment: Body, { left, right, bottom, top }: Box): boolean {
  const { x, y, tangentX, tangentY, radius } = segment;
  const across = ((bottom + top) / 2 - y) * tangentX - ((left + right) / 2 - x) * tangentY;
  const reach =
    ((top - bottom) * Math.abs(tangentX) + (right - left) * Math.abs(tangentY)) / 2 + radius;
  return Math.abs(across) <= reach * (1 + 4 * CELL_SLACK) || isMoving(segment);
}

/** The bodies that may be within `range` of a point. */
export function bodiesRound(state: WorldState, { x, y }: Point, range: number): Body[] {
  const { box, found } = state.scratch;
  box.left = x - range;
  box.right = x + range;
  box.bottom = y - range;
  box.top = y + range;
  return found.slice(0, searchGrid(state, box));
}

/** The other bodies that may be within `margin` of this one, oldest first. It is for rare work. */
export function bodiesNear(state: WorldState, body: Body, margin: number): Body[] {
  const place = readCourse(state, body, state.scratch.otherMotion);
  const near = bodiesRound(state, place, extentOf(body) + margin);
  return near.filter((other) => other !== body).sort(oldestFirst);
}

export const bodiesInGrid = ({ grid }: WorldState): Body[] =>
  grid.levels.flatMap(({ members }) => members).sort(oldestFirst);

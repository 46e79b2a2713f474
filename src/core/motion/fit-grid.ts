/** Chooses the size of the grid's cells to suit the bodies as they now lie. */
import { extentOf } from '../state/body.ts';
import type { Body } from '../state/objects.ts';
import { ONE_CELL, type WorldState } from '../state/world-state.ts';
import {
  CELL_MATES,
  FEW_BODIES,
  FIT_OVERHEAD,
  LOOKS_BETWEEN_FITS,
  SIZE_CLASS,
  SMALLEST_EXTENT,
} from '../tuning.ts';
import { readCourse } from './course.ts';
import { addToGrid, bodiesInGrid, cellFor, keyOf } from './grid.ts';

export const isFitDue = ({ grid }: WorldState): boolean =>
  grid.count > FEW_BODIES &&
  (grid.count > 2 * grid.fittedCount ||
    grid.looks > LOOKS_BETWEEN_FITS * (grid.count + FIT_OVERHEAD));

/** Small cells are crossed often and large ones are crowded, so grow them until crowding starts. */
function chooseCellSize(state: WorldState, bodies: Body[], buckets: Int32Array): number {
  const needs = new Float64Array(bodies.length);
  const xs = new Float64Array(bodies.length);
  const ys = new Float64Array(bodies.length);
  bodies.forEach((body, n) => {
    needs[n] = cellFor(Math.max(SMALLEST_EXTENT, extentOf(body)));
    ({ x: xs[n], y: ys[n] } = readCourse(state, body));
  });
  const inOrder = needs.slice().sort();

  /** Whether the bodies that fit cells of one size would be crowded in cells of another. */
  function wouldCrowd(size: number, larger: number): boolean {
    let count = 0;
    let pairs = 0;
    buckets.fill(0);
    for (let n = 0; n < needs.length; n++) {
      if (needs[n] > size) continue;
      const key = keyOf(Math.floor(xs[n] / larger), Math.floor(ys[n] / larger), 0);
      pairs += buckets[key & (buckets.length - 1)]++;
      count++;
    }
    return 2 * pairs > CELL_MATES * count + FEW_BODIES ** 2;
  }

  let size = 0;
  for (let fitting = 0; size < ONE_CELL;) {
    let larger = Math.SQRT2 * size;
    // Bodies of about one size are taken in together, so that they share a level.
    if (size === 0 || inOrder[fitting] <= larger) {
      const classLimit = SIZE_CLASS * inOrder[fitting];
      do larger = Math.max(larger, inOrder[fitting++]);
      while (inOrder[fitting] <= Math.min(classLimit, 2 * larger));
    }
    if (size > 0 && wouldCrowd(size, larger)) break;
    size = larger;
  }
  return size;
}

/** Returns the bodies that it filed again, all of which need new forecasts. */
export function fitGrid(state: WorldState): Body[] {
  const { grid } = state;
  const bodies = bodiesInGrid(state);
  const buckets = new Int32Array(4 << Math.ceil(Math.log2(bodies.length + 1)));
  const cellSize = chooseCellSize(state, bodies, buckets);
  grid.fittedCount = bodies.length;
  grid.looks = 0;
  if (cellSize === grid.cellSize && buckets.length === grid.buckets.length) return [];
  // A removed body may still name its old level, which must not keep later ones in memory.
  for (const level of grid.levels) level.members = [];
  Object.assign(grid, { cellSize, levels: [], count: 0 });
  grid.buckets = Array.from(buckets, () => undefined);
  for (const body of bodies) addToGrid(state, body);
  return bodies;
}

/** The pairs of a member and a fixed body, and what a segment hides from a ball. */
import { crosses, measure } from '../motion/separation.ts';
import type { WorldState } from '../state/world-state.ts';
import { SEAM_TOLERANCE } from '../tuning.ts';
import { hasMovers, reserve, type Workspace } from './workspace.ts';

/** A pair that must not touch gets this gap. */
export const HIDDEN = Infinity;

export function addFixedPairs(state: WorldState, space: Workspace): void {
  const { pairs, memberPairs } = space;
  reserve(pairs, pairs.a, memberPairs + space.visitCount);
  space.pairCount = memberPairs;
  pairWithRows(space, space.movingCount, space.fixedCount);
  // Movers go last. A ball that one pins then ends each pass at its speed, and is not fired off sideways.
  if (hasMovers(space)) pairWithRows(space, space.memberCount, space.movingCount);
  measureFixedPairs(state, space);
  pairs.parted.fill(0, 0, space.pairCount);

  const { a, b, gap } = pairs;
  const { lastFixed } = space.bodies;
  let hasSegments = false;
  for (let n = memberPairs; n < space.pairCount; n++) {
    const { halfLength } = space.rows[b[n]];
    if (halfLength > 0 && halfLength < Infinity) hasSegments = true;
    if (!pairs.onFace[n]) smoothSeam(space, n);
  }
  if (!hasSegments) return;
  for (let n = 0; n < memberPairs; n++)
    if ((lastFixed[a[n]] | lastFixed[b[n]]) >= 0 && isScreened(space, a[n], b[n])) gap[n] = HIDDEN;
}

function pairWithRows(space: Workspace, from: number, to: number): void {
  const { visits, pairs } = space;
  let count = space.pairCount;
  for (let n = 0; n < space.visitCount; n++) {
    pairs.a[count] = visits.a[n];
    const j = (pairs.b[count] = visits.b[n]);
    count += +(j >= from) & +(j < to);
  }
  space.pairCount = count;
}

/** It also drops those that are too far apart. */
function measureFixedPairs(state: WorldState, space: Workspace): void {
  const { rows, pairs } = space;
  const { x, y, travel, lastFixed } = space.bodies;
  const { separation } = state.scratch;
  let count = space.memberPairs;
  for (let n = count; n < space.pairCount; n++) {
    const i = (pairs.a[count] = pairs.a[n]);
    const j = (pairs.b[count] = pairs.b[n]);
    separation.x = x[i] - x[j];
    separation.y = y[i] - y[j];
    const { normalX, normalY, gap, overhang } = measure(rows[i], rows[j], separation);
    pairs.normalX[count] = normalX;
    pairs.normalY[count] = normalY;
    pairs.gap[count] = gap;
    pairs.onFace[count] = +(rows[j].halfLength > 0 && overhang <= 0);
    pairs.previousFixed[count] = lastFixed[i];
    if (gap <= travel[i] + space.guestMargin) lastFixed[i] = count++;
  }
  space.pairCount = count;
}

/**
 * A ball sinks a little into a face, and would then catch on the end of the next segment. So an end
 * that lies behind the face is ignored, and that segment counts only if it rises in front.
 */
function smoothSeam(space: Workspace, n: number): void {
  const { a, b, normalX, normalY, gap, onFace, previousFixed } = space.pairs;
  const { radius, lastFixed, vx, vy } = space.bodies;
  const i = a[n];
  const j = b[n];
  for (let face = lastFixed[i]; face >= 0; face = previousFixed[face]) {
    if (!onFace[face]) continue;
    const x = normalX[face];
    const y = normalY[face];
    if ((vx[j] - vx[b[face]]) * x + (vy[j] - vy[b[face]]) * y > 0) continue;
    const depth = (gap[n] + radius[i] + radius[j]) * (normalX[n] * x + normalY[n] * y) - radius[j];
    const spare = depth - gap[face] - radius[i] * (1 - SEAM_TOLERANCE);
    if (spare < 0) continue;
    const { tangentX, tangentY, halfLength } = space.rows[j];
    const toFarEnd = -2 * halfLength * Math.sign(normalX[n] * tangentX + normalY[n] * tangentY);
    if (toFarEnd * (tangentX * x + tangentY * y) > spare) turnToFace(space, n);
    else gap[n] = HIDDEN;
    return;
  }
}

/** Gives a pair that is at a segment's end the normal and the gap of the face that the ball is nearer. */
export function turnToFace({ rows, bodies: { x, y, radius }, pairs }: Workspace, n: number): void {
  const i = pairs.a[n];
  const j = pairs.b[n];
  const { tangentX, tangentY } = rows[j];
  const across = (y[i] - y[j]) * tangentX - (x[i] - x[j]) * tangentY;
  pairs.normalX[n] = -Math.sign(across) * tangentY;
  pairs.normalY[n] = Math.sign(across) * tangentX;
  pairs.gap[n] = Math.abs(across) - radius[i] - radius[j];
  pairs.onFace[n] = 1;
}

/** Whether a segment stands between a member and another ball, however thin it is. */
export function isScreened({ rows, bodies, pairs }: Workspace, i: number, j: number): boolean {
  const { x, y } = bodies;
  for (let n = bodies.lastFixed[i]; n >= 0; n = pairs.previousFixed[n]) {
    const row = pairs.b[n];
    if (crosses(rows[row], x[i] - x[row], y[i] - y[row], x[j] - x[row], y[j] - y[row])) return true;
  }
  return false;
}

/** Listeners hear of a touch within a frame, even when the island's next tick is further off. */
import { forecast } from '../exact/forecast.ts';
import type { WorldState } from '../state/world-state.ts';
import { touchingGap } from '../touches.ts';
import { CLOCK_TOLERANCE, FRAME } from '../tuning.ts';
import type { Workspace } from './workspace.ts';

/** A forecast has the ball's touches reviewed at each frame, so only those that will change get one. */
export function watchChangingTouches(state: WorldState, space: Workspace): void {
  if (space.tickEnd - state.time < FRAME + CLOCK_TOLERANCE) return;
  const { rows } = space;
  const { a, b, normalX, normalY, gap } = space.pairs;
  const { moveX, moveY } = space.bodies;
  for (let n = 0; n < space.pairCount; n++) {
    const i = a[n];
    const j = b[n];
    const opened = (moveX[i] - moveX[j]) * normalX[n] + (moveY[i] - moveY[j]) * normalY[n];
    const spare = touchingGap(rows[i], rows[j]) - gap[n];
    if (spare * (spare - opened) <= 0) forecast(state, rows[i]);
  }
}

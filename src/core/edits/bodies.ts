/** Bodies' births and deaths. */
import { cancelEvent } from '../exact/forecast.ts';
import { removeFromGrid } from '../motion/grid.ts';
import { createBody, GONE } from '../state/body.ts';
import type { Body } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';

export const addBody = (state: WorldState, mode: number): Body =>
  createBody(mode, state.nextSerial++, state.time);

export function removeBody(state: WorldState, body: Body): void {
  removeFromGrid(state, body);
  cancelEvent(state, body);
  body.mode = GONE;
  body.course++;
  // Stale forecasts may still name it, and it must not keep a chain of the dead in memory.
  body.partner = body;
  body.nextInCell = body.previousInCell = undefined;
  for (const list of [state.movers, state.placed, state.strokes]) list.delete(body);
}

/** Picks out the pairs that touch, or may within the tick, and readies them for the solver. */
import { gripOf, mixFriction } from '../impact.ts';
import { clamp } from '../motion/closed-forms.ts';
import { givesWay } from '../state/island.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { CRUSH_DEPTH, ROUND_OFF, UNFORESEEN_TRAVEL } from '../tuning.ts';
import { hasMovers, reserve, type Workspace } from './workspace.ts';

/** Members count if they may come within the margin. Those that touch go first, so that the solver's branches can be foreseen. */
export function pickContacts(state: WorldState, space: Workspace, margin: number): void {
  const { pairs, contacts, memberPairs, lookAhead } = space;
  reserve(contacts, contacts.a, space.pairCount);
  const { a, b, normalX, normalY, gap } = pairs;
  const { vx, vy, travel } = space.bodies;
  const { pair } = contacts;
  let count = 0;
  for (let n = 0; n < memberPairs; n++) {
    pair[count] = n;
    count += +(gap[n] <= 0);
  }
  space.touchingContacts = count;
  for (let n = 0; n < memberPairs; n++) {
    const i = a[n];
    const j = b[n];
    const closing = Math.max(0, (vx[j] - vx[i]) * normalX[n] + (vy[j] - vy[i]) * normalY[n]);
    const widest = margin + closing * lookAhead + UNFORESEEN_TRAVEL * (travel[i] + travel[j]);
    pair[count] = n;
    count += +(gap[n] > 0) & +(gap[n] < widest);
  }
  space.memberContacts = count;
  for (let n = memberPairs; n < space.pairCount; n++) pair[count++] = n;
  space.contactCount = count;
  copyContacts(state, space);
}

function copyContacts(state: WorldState, space: Workspace): void {
  const { rows, pairs, contacts, memberContacts, contactCount } = space;
  const { friction } = space.bodies;
  const { settings } = state;
  for (let k = 0; k < contactCount; k++) {
    const n = contacts.pair[k];
    const i = (contacts.a[k] = pairs.a[n]);
    const j = (contacts.b[k] = pairs.b[n]);
    contacts.normalX[k] = pairs.normalX[n];
    contacts.normalY[k] = pairs.normalY[n];
    contacts.gap[k] = pairs.gap[n];
    contacts.friction[k] = mixFriction(friction[i], friction[j], settings.friction);
  }
  if (settings.rollingResistance === 0) return;
  for (let k = memberContacts; k < contactCount; k++)
    contacts.friction[k] = gripOf(state, rows[contacts.a[k]], rows[contacts.b[k]]);
}

/** Hides from the solver the overlap that an edit made, or that a crushing mover is making. */
export function hideSlack(state: WorldState, island: Island, space: Workspace): void {
  const { rows, contacts, contactCount } = space;
  const { a, b, gap, slack } = contacts;
  // With no weight to cause it, a new overlap is a missed bounce, and a spring would make energy of it.
  const isWeightless = state.settings.gravity === 0 && !hasMovers(space);
  if (isWeightless && addNewSlack(space)) island.easing = true;
  else if (island.easing || island.slack > 0) addNewSlack(space);
  island.squeezed = hasMovers(space) && isSqueezed(island, space);
  for (let k = contactCount - 1; k >= space.memberContacts && b[k] < space.movingCount; k--) {
    if (gap[k] + slack[k] >= -CRUSH_DEPTH * rows[a[k]].radius) continue;
    if (!givesWay(island, rows[b[k]])) continue;
    slack[k] = -gap[k];
    contacts.normalImpulse[k] = contacts.tangentImpulse[k] = contacts.rollingTorque[k] = 0;
    island.easing = true;
  }
  for (let k = 0; k < contactCount; k++)
    if (slack[k] > 0) gap[k] += slack[k] = clamp(-gap[k], 0, slack[k]);
}

/** Makes slack of every overlap that the last tick did not have. Returns whether there was any. */
export function addNewSlack({ contacts, contactCount, noLoad }: Workspace): boolean {
  const { load, gap, slack } = contacts;
  let added = false;
  for (let k = 0; k < contactCount; k++) {
    if (load[k] !== noLoad || gap[k] >= 0) continue;
    slack[k] = -gap[k];
    added = true;
  }
  return added;
}

/** Whether a moving body is closing on another that faces it, or is still sunk in a ball from that. */
function isSqueezed(island: Island, space: Workspace): boolean {
  const { memberContacts, contactCount } = space;
  const { b, normalX, normalY, slack } = space.contacts;
  const { vx, vy } = space.bodies;
  for (let k = contactCount - 1; k >= memberContacts && b[k] < space.movingCount; k--) {
    if (island.squeezed && slack[k] > 0) return true;
    for (let far = memberContacts; far < contactCount; far++) {
      const faces = normalX[far] * normalX[k] + normalY[far] * normalY[k] < -ROUND_OFF;
      const closing = (vx[b[k]] - vx[b[far]]) * normalX[k] + (vy[b[k]] - vy[b[far]]) * normalY[k];
      if (faces && closing > 0) return true;
    }
  }
  return false;
}

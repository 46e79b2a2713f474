/** What an island remembers of its contacts. Last tick's forces are this one's first guess: the warm start. */
import type { Island } from '../state/objects.ts';
import { reserve, type Workspace } from './workspace.ts';

// An island's `loads` holds these numbers for each contact. The two bodies go by their serials.
const OLDER = 0;
const YOUNGER = 1;
const NORMAL_FORCE = 2;
const TANGENT_FORCE = 3;
/** On the younger body. */
const ROLLING_TORQUE = 4;
const SLACK = 5;
const LOAD = 6;

/** 1 if the first serial is the younger, and otherwise −1. */
const signOf = (own: number, other: number) => 2 * +(own > other) - 1;

/** It keeps the contacts that touch or carry anything. */
export function rememberLoads({ loads }: Island, space: Workspace): void {
  const { a, b, gap, slack, normalImpulse, tangentImpulse, rollingTorque } = space.contacts;
  const { serial } = space.bodies;
  const perSecond = 1 / space.substep;
  let at = 0;
  for (let k = 0; k < space.contactCount; k++) {
    const own = serial[a[k]];
    const other = serial[b[k]];
    loads[at + OLDER] = Math.min(own, other);
    loads[at + YOUNGER] = Math.max(own, other);
    loads[at + NORMAL_FORCE] = normalImpulse[k] * perSecond;
    loads[at + TANGENT_FORCE] = tangentImpulse[k] * perSecond;
    loads[at + ROLLING_TORQUE] = rollingTorque[k] * signOf(own, other);
    loads[at + SLACK] = slack[k];
    at += LOAD * (+(gap[k] <= 0) | +(normalImpulse[k] > 0));
  }
  loads.length = at;
}

/** The top bits of a product with a large odd number are well mixed. */
const hashOf = (older: number, younger: number, bits: number) =>
  Math.imul(Math.imul(older, 15_485_863) + younger, 982_451_653) >>> (32 - bits);

/** Files each load in `space.slots`, under its hash or in the next free slot. Returns the bits in a hash. */
function indexLoads({ loads }: Island, space: Workspace): number {
  const noLoad = (space.noLoad = loads.length);
  loads.push(NaN, NaN, 0, 0, 0, 0);
  const bits = 32 - Math.clz32(loads.length);
  // The last hash may spill over by as many slots as there are loads.
  const count = (1 << bits) + loads.length / LOAD;
  reserve(space.slots, space.slots.load, count);
  const slots = space.slots.load.fill(noLoad, 0, count);
  for (let at = 0; at < noLoad; at += LOAD) {
    let slot = hashOf(loads[at + OLDER], loads[at + YOUNGER], bits);
    while (slots[slot] < noLoad) slot++;
    slots[slot] = at;
  }
  return bits;
}

/** Looks each contact up among the loads. */
function findLoads(island: Island, space: Workspace): void {
  const bits = indexLoads(island, space);
  const { a, b, load } = space.contacts;
  const { serial } = space.bodies;
  const { loads } = island;
  const slots = space.slots.load;
  for (let k = 0, misses = 0; k < space.contactCount;) {
    const older = Math.min(serial[a[k]], serial[b[k]]);
    const younger = Math.max(serial[a[k]], serial[b[k]]);
    const at = (load[k] = slots[hashOf(older, younger, bits) + misses]);
    const isAnother = +(loads[at + OLDER] !== older) | +(loads[at + YOUNGER] !== younger);
    if (isAnother & +(at < space.noLoad)) misses++;
    else {
      misses = 0;
      k++;
    }
  }
}

export function recallLoads(island: Island, space: Workspace): void {
  findLoads(island, space);
  const { substep } = space;
  const { a, b, pair, load, slack, normalImpulse, tangentImpulse, rollingTorque } = space.contacts;
  const { serial } = space.bodies;
  const { parted } = space.pairs;
  const { loads } = island;
  for (let k = 0; k < space.contactCount; k++) {
    const at = load[k];
    // A pair that is flying apart has no use for last tick's force, which would only add energy.
    const time = substep * (1 - parted[pair[k]]);
    normalImpulse[k] = loads[at + NORMAL_FORCE] * time;
    tangentImpulse[k] = loads[at + TANGENT_FORCE] * time;
    rollingTorque[k] = loads[at + ROLLING_TORQUE] * signOf(serial[a[k]], serial[b[k]]);
    slack[k] = loads[at + SLACK];
  }
}

/** Takes a share off every force. */
export function relieveLoads({ loads }: Island, share: number): void {
  for (let at = 0; at < loads.length; at += LOAD) {
    loads[at + NORMAL_FORCE] *= 1 - share;
    loads[at + TANGENT_FORCE] *= 1 - share;
  }
}

/** Gives the loads of balls that have split off to their new islands, which are listed by serial. */
export function handOverLoads({ loads }: Island, newIslands: Map<number, Island>): void {
  for (let at = 0; at < loads.length; at += LOAD) {
    const part = newIslands.get(loads[at + YOUNGER]) ?? newIslands.get(loads[at + OLDER]);
    part?.loads.push(...loads.slice(at, at + LOAD));
  }
}

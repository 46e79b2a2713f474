/**
 * A world is a web of objects, and a copy of that would be several times the size of its numbers.
 * So a snapshot lists the objects, and holds all their fields as one row of numbers.
 */
import { isFlagged, pack, unpack, type Packed } from './packing.ts';
import { refuse } from './refusals.ts';
import { Body, Hand, Island, Level, Obstacle } from './state/objects.ts';
import { Queue } from './state/queue.ts';
import { Scratch } from './state/scratch.ts';
import { Grid, WorldState } from './state/world-state.ts';
import type { Snapshot } from './types.ts';

/** Whatever is none of these never changes, and is shared instead of copied. */
const KINDS: (new () => object)[] = [
  ...[Body, Hand, Island, Obstacle, Level, Grid, Queue, WorldState, Scratch],
  ...[Array, Set, Map],
];

/** Most of the row is bodies, one after another, and each is much like the last. */
const BODY_LENGTH = 1 + Object.keys(new Body()).length;

/** The row has, for each object, a count and then that many values. Those flagged are indexes into `things`. */
interface Saved extends Packed {
  /** The world comes first. Each is an index into KINDS, or else the thing itself. */
  things: unknown[];
}

function fill(thing: object, contents: unknown[]): void {
  const half = contents.length / 2;
  const fields = Object.keys(thing);
  contents.forEach((value, n) => {
    if (thing instanceof Set) thing.add(value);
    else if (!(thing instanceof Map)) (thing as Record<string, unknown>)[fields[n] ?? n] = value;
    else if (n < half) thing.set(value, contents[half + n]);
  });
}

export function takeSnapshot(state: WorldState): Snapshot {
  const indexes = new Map<unknown, number>([[state, 0]]);
  const things: unknown[] = [];
  let values = new Float64Array(128 * (state.grid.count + 1));
  let links = new Uint8Array(values.length);
  let count = 0;

  function save(value: unknown): void {
    if (count === values.length) {
      const [oldValues, oldLinks] = [values, links];
      (values = new Float64Array(2 * count)).set(oldValues);
      (links = new Uint8Array(2 * count)).set(oldLinks);
    }
    if (typeof value === 'number') values[count++] = value;
    else {
      links[count] = 1;
      values[count++] = indexes.get(value) ?? indexes.set(value, indexes.size).size - 1;
    }
  }

  // The loop also reaches the things that it adds.
  for (const thing of indexes.keys() as Iterable<Record<string, unknown> | undefined>) {
    const kind = KINDS.indexOf(thing?.constructor as never);
    things.push(kind < 0 ? thing : kind);
    if (kind < 0) continue;
    const start = count;
    save(0);
    if (thing instanceof Map) [...thing.keys(), ...thing.values()].forEach(save);
    else if (thing instanceof Set || thing instanceof Array) for (const value of thing) save(value);
    // This is several times as quick as `Object.values`.
    else if (!(thing instanceof Scratch)) for (const field in thing) save(thing[field]);
    values[start] = count - start - 1;
  }
  return { things, ...pack(values.subarray(0, count), links, BODY_LENGTH) } satisfies Saved;
}

/** Returns the world that was saved, to take the place of `present`. */
export function restoreSnapshot(present: WorldState, snapshot: Snapshot): WorldState {
  if (!((snapshot as Partial<Saved> | undefined)?.forms instanceof Uint8Array))
    refuse({ code: 'type', path: ['snapshot'], value: snapshot, expected: 'snapshot' });
  const saved = snapshot as Saved;
  const { things } = saved;
  const values = unpack(saved, BODY_LENGTH);
  const made = things.map((thing) => (typeof thing === 'number' ? new KINDS[thing]() : thing));
  let place = 0;
  things.forEach((thing, index) => {
    if (typeof thing !== 'number') return;
    const contents = [];
    for (let count = values[place++]; count > 0; count--, place++) {
      const value = values[place];
      // An integer must come back as one, or its field would be laid out anew in every body.
      contents.push(
        isFlagged(saved, place) ? made[value] : Object.is(value, value | 0) ? value | 0 : value,
      );
    }
    fill(made[index] as object, contents);
  });
  const state = made[0] as WorldState;
  // An id that has been given out since still means that body, and no other.
  state.nextBallId = Math.max(state.nextBallId, present.nextBallId);
  state.nextObstacleId = Math.max(state.nextObstacleId, present.nextObstacleId);
  return state;
}

/**
 * What is due soonest, as a knockout tournament. Each thing has a place among the leaves of a binary
 * tree, and each node holds the sooner of the two below it. Unlike a heap, it never touches a thing
 * other than the one that changed, and a large world's things are slow to reach.
 */

export interface Scheduled {
  when: number;
  /** Of two things due at once, the lower rank goes first. */
  rank: number;
  /** Its place in the queue, or −1. Things that are never due are left out. */
  place: number;
}

export class Queue<Thing extends Scheduled> {
  /** By place. A free place still names whatever had it last. */
  things: Thing[] = [];
  free: number[] = [];
  /** By node: the soonest time under it, and whose place that is. Node 1 is the final, and n's rival is n ^ 1. */
  times = [Infinity, Infinity];
  winners = [0, 0];
}

/** A rank that orders by `first`, and then by `second`. */
export const rankOf = (first: number, second: number): number => first * 2 ** 26 + second;

export const soonestTime = ({ times }: Queue<Scheduled>): number => times[1];
export const soonest = <Thing extends Scheduled>({ things, winners }: Queue<Thing>): Thing =>
  things[winners[1]];

/** Call this whenever a thing's time has changed. */
export function reorder(queue: Queue<Scheduled>, thing: Scheduled): void {
  if (thing.place < 0) {
    if (thing.when === Infinity) return;
    queue.things[(thing.place = queue.free.pop() ?? queue.things.length)] = thing;
    if (2 * queue.things.length > queue.times.length) grow(queue);
  }
  replay(queue, thing);
  if (thing.when < Infinity) return;
  queue.free.push(thing.place);
  thing.place = -1;
}

/** Plays again the matches between a thing and the final. */
function replay({ things, times, winners }: Queue<Scheduled>, thing: Scheduled): void {
  let { when, place } = thing;
  for (let node = (times.length >> 1) + place; node > 0; node >>= 1) {
    times[node] = when;
    winners[node] = place;
    const rivalTime = times[node ^ 1];
    const rival = winners[node ^ 1];
    const ties = +(rivalTime === when) & +(when < Infinity);
    place += (rival - place) * +(ties ? things[rival].rank < things[place].rank : rivalTime < when);
    when = Math.min(when, rivalTime);
  }
}

/** It is called only when no place is free. */
function grow(queue: Queue<Scheduled>): void {
  queue.times = queue.times.concat(queue.times).fill(Infinity);
  queue.winners = queue.winners.concat(queue.winners);
  for (const thing of queue.things) replay(queue, thing);
}

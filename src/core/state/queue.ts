/**
 * What is due soonest, as a knockout tournament. Each thing has a place among the leaves of a binary
 * tree, and each node holds the sooner of the two below it. Unlike a heap, it never touches a thing
 * other than the one that changed, and a large world's things are slow to reach.
 */

import { MOST_SPARE } from '../tuning.ts';

export interface Scheduled {
  when: number;
  /** Of two things due at once, the lower rank goes first. */
  rank: number;
  /** Its place in the queue, or −1. Things that are never due are left out. */
  place: number;
}

export class Queue<Thing extends Scheduled> {
  things: Thing[] = [];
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
  const { things } = queue;
  if (thing.when < Infinity) {
    if (thing.place < 0) thing.place = things.push(thing) - 1;
    if (2 * things.length > queue.times.length) resize(queue);
    else replay(queue, thing);
  } else if (thing.place >= 0) remove(queue, thing);
}

/** The last thing fills the hole. */
function remove(queue: Queue<Scheduled>, thing: Scheduled): void {
  const { things } = queue;
  const last = things[things.length - 1];
  const hole = thing.place;
  replay(queue, thing);
  if (last !== thing) {
    thing.place = last.place;
    replay(queue, thing);
    (things[hole] = last).place = hole;
    replay(queue, last);
  }
  things.pop();
  thing.place = -1;
  if (queue.times.length > MOST_SPARE * (things.length + 1)) resize(queue);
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

function resize(queue: Queue<Scheduled>): void {
  const length = 2 ** Math.ceil(Math.log2(2 * queue.things.length + 2));
  queue.times = Array.from({ length }, () => Infinity);
  queue.winners = Array.from({ length }, () => 0);
  for (const thing of queue.things) replay(queue, thing);
}

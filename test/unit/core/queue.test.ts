import { expect, test } from 'vitest';
import { Queue, reorder, soonest, soonestTime } from '../../../src/core/state/queue.ts';
import { dice } from './random-play.ts';

test.each([1, 2, 5, 70])('of %i things, the soonest is due first, and ties go by rank', (count) => {
  const { pick } = dice(count);
  const queue = new Queue();
  const things = Array.from({ length: count }, (_, rank) => ({ when: Infinity, rank, place: -1 }));
  for (let change = 0; change < 500; change++) {
    const thing = pick(things);
    thing.when = pick([0.5, 1, 2, 3, 4 + change, Infinity]);
    reorder(queue, thing);
    const due = things.filter(({ when }) => when < Infinity).sort((a, b) => a.when - b.when);
    expect(soonestTime(queue)).toBe(due[0]?.when ?? Infinity);
    if (due.length > 0) expect(soonest(queue)).toBe(due[0]);
  }
});

import { expect, test, vi } from 'vitest';
import { burstSpreader } from '../../../src/apps/playground/bursts.ts';

/** Plays frames of a run whose 1/60 s costs each of `costs` ms, and gives the share of each that was played. */
function play(costs, choreMs = 0, chores = []) {
  let ms = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => ms);
  const timeline = { time: 0 };
  const advance = burstSpreader(() => {
    ms += choreMs;
    chores.push(timeline.time);
    return choreMs > 0;
  });
  return costs.map((cost) => {
    const seek = (time) => {
      ms += 60 * cost * (time - timeline.time);
      timeline.time = time;
    };
    const from = timeline.time;
    return 60 * (advance({ timeline, seek }, from + 1 / 60) - from);
  });
}

test('a burst is spread over more frames, and steady work is not held back', () => {
  const [calm, burst, after] = play([3, 40, 3]);
  expect(burst).toBeCloseTo(0.25);
  for (const share of [calm, after, play(Array(100).fill(40)).at(-1)]) expect(share).toBeCloseTo(1);
});

test('chores get only the time that a frame has to spare', () => {
  const counts = [1.5, 40].map((cost) => {
    const chores = [];
    play([cost], 1, chores);
    return chores.length;
  });
  expect(counts).toEqual([6, 0]);
});

test('a scene that is heavy throughout slows down, and does not freeze the page', () => {
  expect(play(Array(200).fill(400)).at(-1)).toBeCloseTo(0.25);
});

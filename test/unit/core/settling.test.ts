import { expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { pile } from '../../support/scenes.ts';
import { worstLedger } from './helpers.ts';

const slippery = (count, seed, width) => createWorld({ ...pile(count, seed, width), friction: 0 });
const seeds = (count) => Array.from({ length: count }, (_, n) => n + 1);

test('the ledger closes in a narrow pile, whose rows wedge from wall to wall', () => {
  const worst = seeds(12).map((seed) => worstLedger(slippery(30, seed, 0.71), 4));
  expect(Math.max(...worst)).toBeLessThan(0.01);
});

test('no slippery pile bobs for ever', () => {
  const restless = seeds(100).filter((seed) => {
    const world = slippery(25, seed, 1.9);
    world.advance(10);
    return !world.resting;
  });
  expect(restless).toEqual([]);
});

test.each([
  [1e-6, true],
  [0.01, false],
])('a stack that glides at %f m/s is put to rest: %s', (vx, resting) => {
  const balls = [0.1, 0.3].map((y) => ({ x: 0, y, radius: 0.1, vx }));
  const world = createWorld({ restitution: 0, balls });
  world.advance(3);
  expect(world.resting).toBe(resting);
});

test.each(seeds(3))(
  'within the ticks of a hard landing, heat keeps up and never falls (%i)',
  (seed) => {
    const balls = Array.from({ length: 150 }, (_, n) => ({
      x: 0.125 + 0.25 * (n % 15) + 0.005 * Math.sin(n * n * seed),
      y: 3 + 0.215 * Math.floor(n / 15),
      radius: 0.1,
    }));
    const world = createWorld({ gravity: 25, width: 3.75, restitution: 0, balls });
    const start = world.energy().potential;
    world.advance(0.45);
    for (let last = 0; world.time < 0.6; world.advance(0.001)) {
      const { heat, error } = world.energy();
      expect(heat).toBeGreaterThanOrEqual(last * (1 - 1e-12));
      expect(error / start).toBeLessThan(0.005);
      // Squashed contacts hold the rest for a moment, and give it back as motion.
      expect(error / start).toBeGreaterThan(-0.025);
      last = heat;
    }
  },
);

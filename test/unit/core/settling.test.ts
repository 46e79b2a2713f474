import { expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { pile } from '../../support/scenes.ts';
import { worstLedger } from './helpers.ts';

const slippery = (count, seed, width) => createWorld({ ...pile(count, seed, width), friction: 0 });
const seeds = (count) => Array.from({ length: count }, (_, n) => n + 1);

test('the ledger closes in a narrow pile, whose rows wedge from wall to wall', () => {
  const worst = seeds(50).map((seed) => worstLedger(slippery(30, seed, 0.71), 3));
  expect(Math.max(...worst)).toBeLessThan(0.01);
});

test('a zigzag of slippery balls in a tube does not sink and creep back up', () => {
  const balls = seeds(90).map((n) => ({
    x: 0.17 + 0.004 * Math.sin(n * n),
    y: n / 4,
    radius: 0.1,
  }));
  const world = createWorld({ width: 0.34, restitution: 0.2, balls });
  expect(worstLedger(world, 5)).toBeLessThan(0.01);
  expect(world.resting).toBe(true);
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

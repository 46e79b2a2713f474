/** Costs are counted, not timed: searches of the grid, what they find, and objects in memory. */
import { queryObjects } from 'node:v8';
import { expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { bodiesNear } from '../../../src/core/motion/grid.ts';
import { restoreSnapshot } from '../../../src/core/snapshot.ts';
import { Body } from '../../../src/core/state/objects.ts';
import { WorldState } from '../../../src/core/state/world-state.ts';
import { gas } from '../../support/scenes.ts';

const stateOf = (world) => restoreSnapshot(new WorldState(), world.snapshot());

function searchesIn(world, action) {
  const before = stateOf(world).grid.looks;
  action();
  return stateOf(world).grid.looks - before;
}

function meanCandidates(world) {
  const state = stateOf(world);
  const counts = [...state.balls.values()].map((ball) => bodiesNear(state, ball, 0).length);
  return counts.reduce((a, b) => a + b) / counts.length;
}

test.each([-1e6, 1e6])('a stray at x = %d does not crowd the cells of 4,000 others', (x) => {
  const { balls } = gas(4000);
  const [alone, withStray] = [[], [{ x, y: 3, radius: 0.1 }]].map((stray) =>
    meanCandidates(createWorld({ gravity: 0, balls: [...balls, ...stray] })),
  );
  expect(withStray).toBeLessThan(1.2 * alone);
});

test('thirteen level specks cost about as much as twelve', () => {
  const [twelve, thirteen] = [12, 13].map((length) => {
    const speck = (_, n) => ({ x: 0.5 + 0.7 * n, y: 1, radius: 0.001, vx: 1 + n / 9 });
    const world = createWorld({ width: 10, restitution: 1, balls: Array.from({ length }, speck) });
    return searchesIn(world, () => world.advance(5));
  });
  expect(thirteen).toBeGreaterThan(0);
  expect(thirteen).toBeLessThan(2 * twelve);
});

test('an edit in a gas of 4,000 takes a few searches', () => {
  const world = createWorld(gas(4000));
  world.advance(0.1);
  const searches = searchesIn(world, () => world.set(2000, { spin: 1 }));
  expect(searches).toBeGreaterThan(0);
  expect(searches).toBeLessThan(5);
});

test('a world that has lost most of its balls saves none of them', () => {
  const world = createWorld(gas(2000));
  world.advance(0.1);
  for (const id of world.ids().slice(1)) world.remove(id);
  world.advance(1);
  expect(world.snapshot().things.length).toBeLessThan(100);
});

test('a fountain keeps few of its removed balls in memory, and a dropped world keeps none', () => {
  const before = queryObjects(Body);
  function keptByFountain() {
    const world = createWorld({ width: 4, restitution: 0.3, friction: 0.3 });
    for (let id = 0; id < 6000; id++) {
      world.add({ x: 2, y: 2, radius: 0.1, vx: Math.sin(id), vy: 4 });
      if (id >= 40) world.remove(id - 40);
      world.advance(0.1);
    }
    return (queryObjects(Body) - before) / world.ids().length;
  }
  expect(keptByFountain()).toBeLessThan(3);
  expect(queryObjects(Body)).toBeLessThanOrEqual(before);
}, 60_000);

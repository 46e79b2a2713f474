/** The ledger as it reads between the ends of ticks, where a game with uneven frames finds it. */
import { expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { ballsOf, line, pile } from '../../support/scenes.ts';

const grid = (columns, rows, ballAt) =>
  Array.from({ length: columns * rows }, (_, n) => ({
    radius: 0.1,
    ...ballAt(n % columns, Math.floor(n / columns), Math.sin(n * n)),
  }));

/** Checks that heat never falls, and returns the extremes of the error, as shares of the energy in play. */
function readClosely(world, seconds, eachRead?) {
  const errors = [];
  for (let last = 0, end = world.time + seconds; world.time < end; world.advance(0.0011)) {
    const { kinetic, potential, heat, error } = world.energy();
    if (heat < last * (1 - 1e-12)) expect.fail(`Heat fell from ${last} to ${heat}.`);
    errors.push(error / (kinetic + potential + heat));
    last = heat;
    eachRead?.();
  }
  return { least: Math.min(...errors), most: Math.max(...errors) };
}

test.each([1, 2, 3])('heat keeps up with a hard landing (%i)', (seed) => {
  const balls = grid(15, 10, (column, row, noise) => ({
    x: 0.125 + 0.25 * column + 0.005 * Math.sin(9 * seed * noise),
    y: 3 + 0.215 * row,
  }));
  const world = createWorld({ gravity: 25, width: 3.75, restitution: 0, balls });
  const { least, most } = readClosely(world, 0.6);
  expect(most).toBeLessThan(0.005);
  // Squashed contacts hold some for a moment, and give it back as motion.
  expect(least).toBeGreaterThan(-0.025);
});

test('heat keeps up with dead balls that slam into a V, and cut one another’s ticks short', () => {
  for (let height = 0.8; height < 1.2; height += 0.01) {
    const balls = grid(2, 3, (column, row, noise) => ({
      x: 0.035 + 0.07 * column + 0.002 * noise,
      y: height + 0.055 * row,
      radius: 0.02,
    }));
    const obstacles = [line(0, 0.3, 0.07, 0, 0.14, 0.3)];
    const world = createWorld({ width: 0.14, restitution: 0, friction: 1, obstacles, balls });
    expect(readClosely(world, 0.6).most).toBeLessThan(0.01);
  }
});

test('heat never falls as balls are flung out of a landing pile, and its ticks are cut short', () => {
  const world = createWorld(pile(100));
  world.advance(0.3);
  let reads = 0;
  const { least, most } = readClosely(world, 0.5, () => {
    const before = world.energy().heat;
    if (reads++ % 2 === 0) world.set((37 * reads) % 100, { vx: 12 });
    if (reads % 7 === 0) world.configure({ rampSpeed: reads * 1e-6 });
    expect(world.energy().heat).toBeGreaterThanOrEqual(before * (1 - 1e-12));
  });
  expect(Math.max(most, -least)).toBeLessThan(0.01);
});

test('a paddle’s work is in step with the balls that are flung out of its pile', () => {
  const obstacles = [line(-1, 0.01, 5, 0.01)];
  const world = createWorld({ ...pile(40, 1, 4), restitution: 0, floor: false, obstacles });
  world.advance(2);
  world.setObstacle(0, { vy: 6 });
  world.advance(0.002);
  const before = world.energy();
  for (const id of world.ids().slice(20)) world.set(id, { vx: 12 });
  const { error, external } = world.energy();
  expect(Math.abs(error - before.error)).toBeLessThan(1e-9 * external);
});

test('a weightless crowd that implodes makes no energy, and keeps its momentum', () => {
  const balls = grid(20, 20, (column, row, noise) => {
    const [x, y] = [0.23 * (column - 9) + 0.01 * noise, 0.23 * (row - 9) - 0.01 * noise ** 3];
    return { x, y, vx: -x, vy: -y, mass: 1 };
  });
  for (const y of [-1, 0, 1]) balls.push({ x: -3, y, vx: 3, vy: 0, radius: 0.1, mass: 1 });
  const world = createWorld({ gravity: 0, floor: false, restitution: 0, balls });
  const momentumOf = (all) => all.reduce((sum, { vx }) => sum + vx, 0);
  const start = world.energy().kinetic;
  readClosely(world, 0.5, () =>
    expect(momentumOf(ballsOf(world))).toBeCloseTo(momentumOf(balls), 9),
  );
  world.advance(1 - world.time);
  expect(Math.abs(world.energy().error)).toBeLessThan(1e-3 * start);
});

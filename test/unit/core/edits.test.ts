import { describe, expect, test } from 'vitest';
import { createWorld, defaultSettings } from '../../../src/core/index.ts';
import { ballsOf, overlaps, pile } from '../../support/scenes.ts';
import { energyOfBalls, expectClose, fastestOf, frames, G, heard, worstLedger } from './helpers.ts';

const ball = (fields) => ({ x: 1, y: 1, radius: 0.1, ...fields });

describe('settings', () => {
  test('take effect when changed, and can be read', () => {
    const world = createWorld({ balls: [ball({ y: 10 })] });
    world.advance(1);
    world.configure({ gravity: 0 });
    world.advance(0.1);
    expectClose(world.ball(0), { vy: -G, y: 10 - 0.6 * G });
    expect(world.settings).toEqual({ ...defaultSettings, gravity: 0 });
    expect(world.energy().error).toBeCloseTo(0, 9);
  });

  test.each([Infinity, null])(
    'a width of %s takes the walls away from a sleeping pile',
    (width) => {
      const world = frames(createWorld(pile(40)), 5);
      world.configure({ width });
      world.configure(world.settings);
      world.advance(3);
      expect(Math.min(...ballsOf(world).map(({ x }) => x))).toBeLessThan(0);
    },
  );

  test('halving the box under 300 balls parts them, and the ledger holds', () => {
    const scene = pile(300);
    const world = frames(createWorld(scene), 4);
    world.configure({ width: scene.width / 2 });
    expect(worstLedger(world, 10)).toBeLessThan(0.01);
    expect(world.resting).toBe(true);
    // They now lie some thirty deep, and overlap as much as a pile that was dropped there.
    const { mean, worst } = overlaps(ballsOf(world));
    expect(mean).toBeLessThan(0.025);
    expect(worst).toBeLessThan(0.2);
  });
});

test.each([3, 4, 8])('a level row of %i buckles when its box is narrowed', (count) => {
  const balls = Array.from({ length: count }, (_, n) => ball({ x: 0.1 + 0.2 * n, y: 0.1 }));
  const world = createWorld({ width: 0.2 * count, balls });
  world.configure({ width: 0.17 * count });
  world.advance(10);
  expect(overlaps(ballsOf(world)).worst).toBeLessThan(0.01);
});

describe('a held ball', () => {
  test.each([30, 60, 144])('strikes with the speed of the hand, at %i Hz', (rate) => {
    const balls = [100, 200].map((x) => ball({ x, y: 100, radius: 10 }));
    const world = createWorld({ gravity: 0, restitution: 0.5, balls });
    const impacts = heard(world.onImpact);
    world.hold(0, { x: 100, y: 100 });
    world.advance(1);
    frames(world, 0.5, (frame) => world.hold(0, { x: 100 + (600 * frame) / rate, y: 100 }), rate);
    expect(impacts).toMatchObject([{ ball: 1, other: 0 }]);
    expectClose(world.ball(1), { vx: 900 }, 6);
    expectClose(world.energy(), { external: 900 * 600, error: 0 }, 3);
  });

  test.each([400.5, 402, 405])(
    'at x = %f pinches another against the floor without firing it off',
    (x) => {
      const balls = [ball({ x: 400, y: 20, radius: 20 }), ball({ x, y: 100, radius: 20 })];
      const world = createWorld({ gravity: 980, width: 800, friction: 0.3, balls });
      const press = (frame) => {
        world.hold(1, { x, y: Math.max(20, 100 - 2 * frame) });
        expect(fastestOf(world)).toBeLessThan(2.5 * 120);
      };
      expect(worstLedger(world, 2, press)).toBeLessThan(0.01);
      expect(overlaps(ballsOf(world)).worst).toBeLessThan(0.01);
    },
  );

  test('takes a new size or place, and refuses a velocity', () => {
    const world = createWorld({ balls: [ball({})] });
    world.hold(0, { x: 1, y: 2 });
    world.set(0, { ...world.ball(0), x: 3, radius: 0.2 });
    expect(() => world.set(0, { vx: 1 })).toThrow('ball.vx cannot be set while the ball is held');
    world.advance(1);
    expect(world.ball(0)).toMatchObject({ x: 3, y: 2, radius: 0.2, vx: 0 });
  });
});

describe('reading', () => {
  test('writing back what was read changes nothing, even in a pile', () => {
    const [world, twin] = [0, 1].map(() => createWorld(pile(60)));
    frames(world, 2, () => world.ids().forEach((id) => world.set(id, world.ball(id))), 144);
    expect(ballsOf(world)).toEqual(ballsOf(frames(twin, 2)));
  });

  test('between ticks, places, velocities and energies are of one moment', () => {
    const world = createWorld(pile(200));
    world.advance(0.5);
    let last = ballsOf(world);
    const check = () => {
      const { kinetic, potential } = world.energy();
      expect(energyOfBalls(world) / (kinetic + potential)).toBeCloseTo(1, 9);
      // A step in velocity at each tick would show as most samples unchanged.
      const now = ballsOf(world);
      if (world.time > 0.5)
        expect(now.filter((b, i) => b.vy === last[i].vy).length).toBeLessThan(40);
      last = now;
    };
    expect(worstLedger(world, 0.3, check, 500)).toBeLessThan(0.01);
  });

  test('a copy of a ball has its energy and its material', () => {
    const world = createWorld({ balls: [ball({ inertia: 1, spin: 5, restitution: 0.3 })] });
    const copy = createWorld({ balls: world.ids().map(world.ball) });
    expect(copy.energy()).toEqual(world.energy());
    expect(copy.ball(0).restitution).toBe(0.3);
    copy.set(0, { restitution: null });
    expect(copy.ball(0, world.ball(0))).not.toHaveProperty('restitution');
  });

  test('ids are not used again after a restore', () => {
    const world = createWorld();
    const empty = world.snapshot();
    const add = () => [world.add(ball({})), world.addObstacle({ points: [{ x: 5, y: 5 }] })];
    expect(add()).toEqual([0, 0]);
    world.restore(empty);
    expect(add()).toEqual([1, 1]);
  });
});

describe('balls put on one spot', () => {
  test.each([
    [100, 1, 5, 0.1],
    [110, 5, 52, 5],
    [66, 3, 50, 5],
    [72, 2, 50, 5],
    [82, 5, 51, 5],
  ])('%i part, and gain no speed', (count, x, y, radius) => {
    const world = frames(
      createWorld({ gravity: 0, balls: Array(count).fill({ x, y, radius }) }),
      8,
    );
    expect(overlaps(ballsOf(world)).worst).toBeLessThan(1e-3);
    expect(world.energy().kinetic).toBeLessThan(1e-12);
    expect(world.resting).toBe(true);
  });

  test('two thousand are refused at once', () => {
    expect(() => createWorld({ balls: Array(2000).fill(ball({})) })).toThrow(/inside 1999 other/);
  });

  test('too many for their box jam and sleep, and part when it is widened', () => {
    const balls = Array.from({ length: 12 }, (_, n) => ball({ x: n / 25, y: (n % 3) / 5 }));
    const world = frames(createWorld({ width: 0.5, height: 0.5, friction: 0.3, balls }), 6);
    expect(world.resting).toBe(true);
    world.configure({ width: 5 });
    world.advance(4);
    expect(overlaps(ballsOf(world)).worst).toBeLessThan(0.02);
  });
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { seededRandom } from '../../../src/base/random.ts';
import { ballsOf, overlaps } from '../../support/scenes.ts';
import { energyOfBalls } from './helpers.ts';

/** Scenes from millimetres to hundreds of metres, with radius ratios to 20 and mass ratios to 1,000. */
const scenes = fc
  .record({
    seed: fc.nat(),
    size: fc.constantFrom(0.002, 0.1, 1, 200),
    count: fc.integer({ min: 1, max: 25 }),
    radiusRatio: fc.constantFrom(1, 3, 20),
    massRatio: fc.constantFrom(1, 10, 1000),
  })
  .map(({ seed, size, count, radiusRatio, massRatio }) => {
    const random = seededRandom(seed);
    const speed = 3 * Math.sqrt(size);
    const balls = Array.from({ length: count }, (_, i) => ({
      x: size * (2.5 * (i % 5) + 1.2 + 0.1 * random()),
      y: size * (2.5 * Math.floor(i / 5) + 1.2 + 0.1 * random()),
      radius: size / radiusRatio ** random(),
      mass: massRatio ** random(),
      vx: speed * (2 * random() - 1),
      vy: speed * (2 * random() - 1),
      spin: (speed / size) * random(),
    }));
    return {
      scene: { width: 12.5 * size, height: 12.5 * size, balls },
      beat: Math.sqrt(size),
      size,
    };
  });
const share = fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10);
const check = (runs, ...parts) => fc.assert(fc.property(...parts), { seed: 2027, numRuns: runs });
const mechanical = (world) => world.energy().kinetic + world.energy().potential;

test('elastic scenes keep their energy, and no two balls overlap', async () => {
  await check(60, scenes, ({ scene, beat }) => {
    const world = createWorld({ ...scene, restitution: 1 });
    const start = mechanical(world);
    world.advance(5 * beat);
    expect(Math.abs(mechanical(world) / start - 1)).toBeLessThan(1e-9);
    expect(overlaps(ballsOf(world)).worst).toBeLessThan(1e-6);
  });
});

test('away from walls, momentum and angular momentum survive any impact', async () => {
  await check(60, scenes, share, share, ({ scene, beat, size }, restitution, friction) => {
    const balls = scene.balls.map((ball) => ({ ...ball, y: ball.y + 100 * size }));
    const world = createWorld({ gravity: 0, restitution, friction, balls });
    const totals = () =>
      [
        (b) => b.vx,
        (b) => b.vy,
        (b) => (b.x * b.vy - b.y * b.vx + 0.4 * b.radius ** 2 * b.spin) / (100 * size),
      ].map(
        (of) => ballsOf(world).reduce((sum, ball) => sum + ball.mass * of(ball), 0) / (1000 * beat),
      );
    const before = totals();
    world.advance(2 * beat);
    totals().forEach((total, i) => expect(total).toBeCloseTo(before[i], i < 2 ? 9 : 4));
  });
});

test('a lone ball’s ledger closes with any losses', async () => {
  await check(
    200,
    scenes,
    share,
    share,
    share,
    fc.boolean(),
    ({ scene, beat }, restitution, loss, drag, simple) => {
      const losses = { restitution, drag: drag / beat, [simple ? 'bounceLoss' : 'friction']: loss };
      const world = createWorld({
        ...scene,
        ...losses,
        balls: [{ ...scene.balls[0], x: scene.width / 2 }],
      });
      const start = mechanical(world);
      world.advance(beat);
      expect(Math.abs(world.energy().error / start)).toBeLessThan(1e-9);
    },
  );
});

test('in any scene the balls’ own energy only falls, and heat accounts for it to 1%', async () => {
  await check(50, scenes, share, share, share, ({ scene, beat }, restitution, friction, drag) => {
    const world = createWorld({ ...scene, restitution, friction, drag: (drag * drag) / beat });
    const start = mechanical(world);
    let [least, heat] = [start, 0];
    for (let round = 0; round < 12; round++) {
      world.advance(beat / 2);
      const energy = world.energy();
      expect(energy.heat).toBeGreaterThanOrEqual(heat * (1 - 1e-12));
      const left = energyOfBalls(world);
      expect((left - least) / start).toBeLessThan(0.005);
      expect(Math.abs((left + energy.heat) / start - 1)).toBeLessThan(0.01);
      [least, heat] = [Math.min(least, left), energy.heat];
      for (const { x, y, radius } of ballsOf(world)) {
        expect(Math.min(x, y, scene.width - x, scene.height - y) / radius).toBeGreaterThan(0.89);
      }
    }
  });
});

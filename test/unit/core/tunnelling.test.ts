import { expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { ballsOf, line, pile } from '../../support/scenes.ts';
import { frames } from './helpers.ts';
import { dice, play, randomSettings } from './random-play.ts';

test.each([10, 30, 100])(
  'a press at %i m/s meets a calm pile at any point in its tick',
  (speed) => {
    const scene = { ...pile(200), friction: 0 };
    const world = createWorld(scene);
    world.advance(2.5);
    expect(world.resting).toBe(false);
    const calm = world.snapshot();
    const topOf = () => Math.max(...ballsOf(world).map(({ y }) => y));
    for (let wait = 0; wait < 8; wait++) {
      world.restore(calm);
      world.advance(0.001 + wait / 120);
      const start = topOf() + 0.3 + speed / 60;
      const press = world.addObstacle({ ...line(0, start, scene.width, start), vy: -speed });
      world.advance(1 / 60 + 0.35 / speed);
      expect(topOf()).toBeLessThan(world.obstacle(press).points[0].y);
    }
  },
);

test.each([300, 1000])('a bat at %i m/s hits a stack whose tick began late', (speed) => {
  for (let distance = 1; distance < 1.4; distance += 0.02) {
    const balls = [0.1, 0.3].map((y) => ({ x: 0, y, radius: 0.1, vx: 0.1 }));
    const world = createWorld({ restitution: 0, balls });
    world.advance(0.5 + 0.8 / 120);
    const x = world.ball(0).x - (distance * speed) / 120;
    world.addObstacle({ ...line(x, 0, x, 1), vx: speed });
    // This cuts the tick short.
    world.set(1, { vx: 0.11 });
    world.advance(0.05);
    expect(world.ball(0).x).toBeGreaterThan(world.obstacle(0).points[0].x);
  }
});

test.each([10, 30, 100])('a lift that a listener starts at %i m/s leaves no ball behind', (vy) => {
  for (const after of [0.7, 0.8, 0.9, 1]) {
    const obstacles = [line(-1, 0, 3, 0)];
    const world = createWorld({ ...pile(100, 1, 2), floor: false, restitution: 0.4, obstacles });
    world.onImpact(({ time }) => time > after && world.setObstacle(0, { vy }));
    world.advance(after + 0.5);
    const [{ y: height }] = world.obstacle(0).points;
    expect(height).toBeGreaterThan(0);
    expect(ballsOf(world).filter(({ y }) => y < height)).toEqual([]);
  }
});

test('a listener that shakes the floor at every impact cannot stop the clock', () => {
  const obstacles = [line(-1, 0, 3, 0)];
  const world = createWorld({ ...pile(20, 1, 1), floor: false, restitution: 0.5, obstacles });
  let impacts = 0;
  world.onImpact(() => {
    if (++impacts > 2e5) throw new Error(`Stuck at ${world.time}`);
    world.setObstacle(0, { vy: Math.sin(impacts) });
  });
  world.advance(2);
  expect(ballsOf(world).filter(({ y }) => y < world.obstacle(0).points[0].y)).toEqual([]);
});

test.each([44, 45, 46])('no ball gets under a piston that jerks at 100 m/s (seed %i)', (seed) => {
  const { pick, between } = dice(seed * 7919);
  const world = createWorld({
    ...pile(pick([8, 20, 60]), seed, pick([0.5, 1, 2])),
    floor: false,
    restitution: pick([0, 0.3, 0.8]),
    friction: pick([0, 0.4]),
    drag: pick([0, 0, 1]),
    obstacles: [line(-1, 0, 3, 0)],
  });
  const most = pick([20, 50, 100]);
  for (let jerk = 0; jerk < 10; jerk++) {
    world.advance(pick([0.003, 0.017, 0.05, 0.3, 1]) * between(0.5, 1));
    expect(ballsOf(world).filter(({ y }) => y < world.obstacle(0).points[0].y)).toEqual([]);
    world.setObstacle(0, { vy: pick([0, 0, between(-most, most)]) });
  }
});

test('a hand that darts about clear of a settling pile changes it by not a bit', () => {
  const scene = { ...pile(200), friction: 0 };
  const [still, darting] = [0, 0.5].map((reach) => {
    const world = createWorld(scene);
    world.advance(2.5);
    const ids = world.ids();
    const y = Math.max(...ballsOf(world).map(({ y }) => y)) + 1.6;
    const id = world.add({ x: scene.width / 2, y, radius: 0.1 });
    frames(world, 0.5, (n) => world.hold(id, { x: scene.width / 2 + reach * (-1) ** n, y }));
    return ids.map(world.ball);
  });
  expect(darting).toEqual(still);
});

test.each([6, 24])(
  'a crowd that skims round a pen of %i sides stays in at its corners',
  (sides) => {
    const points = Array.from({ length: sides }, (_, n) => ({
      x: 2 * Math.cos(0.2 + (2 * Math.PI * n) / sides),
      y: 2 * Math.sin(0.2 + (2 * Math.PI * n) / sides),
    }));
    const leaks = (seed) => {
      const { between } = dice(seed);
      // A dense shoal, with specks in it, thrown along the lowest side.
      const balls = Array.from({ length: 24 }, (_, n) => {
        const radius = n % 2 ? between(0.05, 0.1) : between(0.01, 0.02);
        const place = { x: 0.2 * (n % 6) - 0.6, y: 0.2 * Math.floor(n / 6) - 1.45 };
        return {
          ...place,
          radius,
          mass: 100 * radius ** 2,
          vx: between(8, 12),
          vy: between(-8, -4),
        };
      });
      const obstacles = [{ points, closed: true }];
      const world = createWorld({ floor: false, restitution: 0, obstacles, balls });
      world.advance(0.8);
      return ballsOf(world).some(({ x, y }) => Math.hypot(x, y) > 2);
    };
    expect(Array.from({ length: 60 }, (_, seed) => seed).filter(leaks)).toEqual([]);
  },
);

test('a ball that is struck hard within its island, and then touches nothing, stays in its pen', () => {
  // In this play, a slow ball is sent down at 144 m/s from just above the fence.
  const world = createWorld(randomSettings(dice(1191)));
  const { pen, ids, edit, react } = play(world, 1091, 150);
  world.onImpact(({ ball }) => react(ball));
  frames(world, 0.8, (frame) => frame % 11 || edit());
  expect(ids.map(world.ball).filter((ball) => !pen.holds(ball))).toEqual([]);
});

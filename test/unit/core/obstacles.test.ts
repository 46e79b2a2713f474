import { describe, expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { ballsOf, hourglass, line, moved, pile } from '../../support/scenes.ts';
import { expectClose, frames, G, heard, worstLedger } from './helpers.ts';
import { dice } from './random-play.ts';

const ball = (fields) => ({ x: 0, y: 1, radius: 0.1, ...fields });
const space = { gravity: 0, floor: false, restitution: 1 };
const after = (seconds, scene) => {
  const world = createWorld(scene);
  world.advance(seconds);
  return world;
};

describe('impacts', () => {
  test('a peg turns a ball by the angle that geometry gives', () => {
    const peg = { ...line(2, 0.9), radius: 0.1 };
    const world = createWorld({ ...space, balls: [ball({ vx: 1 })], obstacles: [peg] });
    const impacts = heard(world.onImpact);
    world.advance(3);
    expectClose(world.ball(0), { vx: -0.5, vy: Math.sqrt(3) / 2 });
    expect(impacts).toMatchObject([{ ball: 0, other: 'obstacle', obstacle: 0 }]);
    expectClose(impacts[0], { time: 2 - Math.sqrt(0.03), x: 2 - Math.sqrt(0.0075), y: 0.95 });
  });

  test.each([1, -1])('side %i of a segment is solid, even at 100 km/s', (side) => {
    const balls = [ball({ x: -side, vx: 1e5 * side, radius: 1e-3 })];
    const world = after(1e-4, { ...space, balls, obstacles: [line(0, 0, 0, 2)] });
    expectClose(world.ball(0), { x: -side * 9.002, vx: -1e5 * side }, 6);
  });

  test('a ball bounces down a slope at equal intervals, in leaps of 1, 2, 3', () => {
    const world = createWorld({
      floor: false,
      restitution: 1,
      balls: [ball({})],
      obstacles: [line(-10, 5, 90, -45)],
    });
    const impacts = heard(world.onImpact);
    world.advance(3.2);
    const fall = Math.sqrt((2 * (1 - 0.1 * Math.hypot(1, 0.5))) / G);
    impacts.forEach(({ time }, n) => expect(time).toBeCloseTo((2 * n + 1) * fall, 9));
    const [a, b, c, d] = impacts.map(({ x }) => x);
    expectClose([(c - b) / (b - a), (d - c) / (b - a)], [2, 3]);
  });

  test('a paddle adds twice its speed, keeps its own, and does outside work', () => {
    const paddle = { ...line(1, 0, 1, 2), vx: -1 };
    const world = after(1, { ...space, balls: [ball({ vx: 2 })], obstacles: [paddle] });
    expectClose(world.ball(0), { vx: -4, x: 0.6 - 2.8 });
    expect(world.obstacle(0)).toMatchObject({ ...line(0, 0, 0, 2), vx: -1 });
    expectClose(world.energy(), { external: 6, heat: 0, error: 0 });
  });

  test.each([
    [{}, {}, 0.8],
    [{ restitution: 0.2 }, {}, 0.2],
    [{}, { restitution: 0.4 }, 0.4],
    [{ restitution: 0.2 }, { restitution: 1 }, 0.6],
  ])('restitutions %o and %o give %f', (own, other, e) => {
    const obstacles = [{ ...line(1, 0, 1, 2), ...other }];
    const world = after(2, { gravity: 0, balls: [ball({ vx: 1, ...own })], obstacles });
    expect(world.ball(0).vx).toBeCloseTo(-e, 12);
  });

  test('two frictions give their geometric mean', () => {
    const balls = [ball({ y: 1.1, vx: 5, friction: 0.1 })];
    const world = after(0.1, { balls, obstacles: [{ ...line(-1, 1, 9, 1), friction: 0.4 }] });
    expect(world.ball(0).vx).toBeCloseTo(5 - 0.2 * G * 0.1, 9);
  });

  test('an elastic gas in a ring of segments, among pegs, keeps its energy and stays in', () => {
    const { between } = dice(5);
    const round = (radius, count) =>
      Array.from({ length: count }, (_, n) => ({
        x: radius * Math.cos((2 * Math.PI * n) / count),
        y: radius * Math.sin((2 * Math.PI * n) / count),
      }));
    const balls = round(2, 30).map((at) =>
      ball({ ...at, vx: between(-50, 50), vy: between(-50, 50) }),
    );
    const pegs = round(1, 7).map((at) => ({ points: [at] }));
    const obstacles = [{ points: round(3, 40), closed: true }, ...pegs];
    const world = after(5, { ...space, gravity: G, balls, obstacles });
    const { kinetic, heat, error } = world.energy();
    expect(Math.abs(heat + error) / kinetic).toBeLessThan(1e-9);
    for (const { x, y } of ballsOf(world)) expect(Math.hypot(x, y)).toBeLessThan(2.9);
  });
});

describe('slopes', () => {
  /** A ball at rest on a slope through the origin, made of many pieces. */
  function onSlope(degrees, settings, fields = {}, pieces = 1) {
    const [cos, sin] = [Math.cos, Math.sin].map((f) => f((degrees * Math.PI) / 180));
    const points = Array.from({ length: pieces + 1 }, (_, n) => (40 * n) / pieces - 1).map(
      (along) => ({ x: along * cos, y: -along * sin }),
    );
    const balls = [ball({ x: 0.1 * sin, y: 0.1 * cos, ...fields })];
    const world = createWorld({ floor: false, ...settings, balls, obstacles: [{ points }] });
    const travelled = () => world.ball(0).x * cos - world.ball(0).y * sin;
    return { world, travelled, sin, cos };
  }

  test.each([2 / 5, 2 / 3, 1])('inertia %f rolls at g·sin θ / (1 + inertia)', (inertia) => {
    const { world, travelled, sin } = onSlope(20, { friction: 0.5 }, { inertia });
    world.advance(2);
    expect(travelled()).toBeCloseTo((2 * G * sin) / (1 + inertia), 9);
    expect(world.ball(0).angle).toBeCloseTo(-travelled() / 0.1, 8);
    expectClose(world.energy(), { heat: 0, error: 0 });
  });

  test.each([0, 0.05])('friction %f is too little, and the ball slides', (friction) => {
    const { world, travelled, sin, cos } = onSlope(40, { friction });
    world.advance(2);
    expect(travelled()).toBeCloseTo(2 * G * (sin - friction * cos), 9);
    expect(world.energy().error).toBeCloseTo(0, 9);
  });

  test.each([{ friction: 0.5 }, { friction: 0.02, drag: 0.3 }])(
    'seams make no bump: %o',
    (settings) => {
      const [whole, chain] = [1, 173].map((pieces) => onSlope(17, settings, {}, pieces).world);
      const impacts = heard(chain.onImpact);
      const contacts = heard(chain.onContact);
      for (const world of [whole, chain]) world.advance(4);
      expectClose(chain.ball(0), { ...whole.ball(0), resting: 0 }, 8);
      expect(impacts).toEqual([]);
      expect(contacts).toMatchObject([{ type: 'begin', time: 0 }]);
    },
  );

  test('nor do they under a stack that is stepped', () => {
    const obstacles = Array.from({ length: 30 }, (_, n) => line(n / 5 - 1, 0, (n + 1) / 5 - 1, 0));
    const balls = [ball({ y: 0.1, vx: 1 }), ball({ y: 0.3, vx: 1 })];
    const world = after(3, { floor: false, balls, obstacles });
    for (const id of [0, 1]) expectClose(world.ball(id), { x: 3, vx: 1 }, 6);
  });

  test('a ball dropped on a seam comes to rest there', () => {
    const world = after(5, { balls: [ball({ y: 2 })], obstacles: [line(-1, 1, 0, 1, 1, 1)] });
    expect(world.ball(0)).toMatchObject({ x: 0, resting: true });
    expectClose(world.energy(), { heat: 0.9 * G, error: 0 });
  });

  test('a fast ball leaves a table on a parabola', () => {
    const world = after(0.8, { balls: [ball({ y: 1.1, vx: 2 })], obstacles: [line(-1, 1, 1, 1)] });
    expectClose(world.ball(0), { x: 1.6, y: 1.1 - (G * 0.09) / 2 });
  });

  test.each([
    [0, 2 / 3, 0.005],
    [100, 10 / 17, 0.03],
  ])('with friction %i a ball leaves a dome where cos θ = %f', (friction, cosine, within) => {
    const dome = { ...line(0, 0), radius: 1.9 };
    const balls = [ball({ x: 0.01, y: Math.sqrt(4 - 1e-4) })];
    const world = after(4, { floor: false, restitution: 0, friction, balls, obstacles: [dome] });
    const leaving = Math.sqrt(G * 2 * cosine) * cosine;
    // Rolling over a round body is stepped, not exact.
    expect(Math.abs(world.ball(0).vx / leaving - 1)).toBeLessThan(within);
    expect(world.energy().heat / (2 * G)).toBeLessThan(0.01);
    expect(world.energy().error).toBeCloseTo(0, 9);
  });

  test.each([0, 0.5])('rolling resistance stops a ball in v²/2cg, with friction %f', (friction) => {
    const balls = [ball({ y: 0.1, vx: 2, spin: friction && -20 })];
    const world = after(1, { friction, rollingResistance: 0.05, balls });
    expect(world.ball(0).vx).toBeCloseTo(2 - 0.05 * G, 9);
    world.advance(10);
    expect(world.ball(0).x).toBeCloseTo(4 / (2 * 0.05 * G), 9);
    expect(world.resting).toBe(true);
    expect(world.energy().error).toBeCloseTo(0, 9);
  });

  test('and holds a ball on a gentle slope, and a pyramid on the floor', () => {
    const settings = { friction: 0.8, rollingResistance: 0.1 };
    expect(frames(onSlope(3, settings).world, 1).resting).toBe(true);
    const balls = [-0.1, 0.1].map((x) => ball({ x, y: 0.1 }));
    const world = after(3, {
      ...settings,
      rollingResistance: 0.3,
      balls: [...balls, ball({ y: 0.274 })],
    });
    expect(world.resting).toBe(true);
    expect(world.ball(2).y).toBeGreaterThan(0.26);
  });

  test('a belt brings a ball to 2/7 of its speed, and a lift carries one', () => {
    const obstacles = [{ ...line(-20, 1, 20, 1), vx: 7, vy: 0.5 }];
    const world = after(2, { friction: 0.5, balls: [ball({ y: 1.1, vy: 0.5 })], obstacles });
    expectClose(world.ball(0), { vx: 2, y: 2.1 });
    expectClose(world.energy(), { external: 14 + G, error: 0 });
  });

  test('a ball settles in a V, and falls when that is taken away', () => {
    const obstacles = [line(-1, 2, 0, 1, 1, 2)];
    const world = after(8, {
      restitution: 0.5,
      friction: 0.2,
      balls: [ball({ x: 0.5, y: 3 })],
      obstacles,
    });
    expect(world.resting).toBe(true);
    expectClose(world.ball(0), { x: 0, y: 1 + 0.1 * Math.SQRT2 }, 3);
    world.removeObstacle(0);
    world.advance(5);
    expect(world.ball(0).y).toBeCloseTo(0.1, 9);
  });
});

describe('piles', () => {
  test('one rests in a thin funnel without leaking', () => {
    const { width, balls, ...settings } = pile(300);
    const obstacles = [line(0, 30, 0, 4, width / 2, 0, width, 4, width, 30)];
    const world = createWorld({ ...settings, floor: false, obstacles, balls: moved(balls, 0, 6) });
    expect(worstLedger(world, 9)).toBeLessThan(0.01);
    expect(world.resting).toBe(true);
    for (const { x, y, radius } of ballsOf(world)) {
      expect(Math.min(x, width - x) / radius).toBeGreaterThan(0.9);
      expect(y).toBeGreaterThan((8 * Math.abs(x - width / 2)) / width);
    }
  });

  test('an hourglass runs out', () => {
    const scene = hourglass(200);
    // Raised, or the heap below would reach the neck and might block it.
    const obstacles = scene.obstacles.map(({ points }) => ({ points: moved(points, 0, 2) }));
    const world = createWorld({ ...scene, obstacles, balls: moved(scene.balls, 0, 2) });
    expect(worstLedger(world, 10)).toBeLessThan(0.01);
    expect(ballsOf(world).filter(({ y }) => y > 0.7 * scene.width + 2)).toEqual([]);
  });

  test('a paddle wakes one and lifts it', () => {
    const scene = pile(100);
    const obstacles = [{ ...line(-1, -2, 9, -2), vy: 0.5 }];
    const world = createWorld({ ...scene, obstacles });
    expect(worstLedger(world, 8)).toBeLessThan(0.01);
    for (const { y, vy } of ballsOf(world))
      expect([y > 2, Math.abs(vy - 0.5) < 0.1]).toEqual([true, true]);
  });

  test.each([1, 3, 6])(
    'a paddle that crushes one forces no ball out, and fires none off (seed %i)',
    (seed) => {
      const scene = { ...pile(60, seed), height: 4 };
      const world = createWorld({ ...scene, obstacles: [{ ...line(-1, 5, 9, 5), vy: -1 }] });
      const inside = () => {
        for (const { x, y, radius, vx, vy } of ballsOf(world)) {
          expect(Math.min(x, y, scene.width - x) / radius).toBeGreaterThan(0.8);
          expect(Math.hypot(vx, vy)).toBeLessThan(20);
        }
      };
      expect(worstLedger(world, 6, inside)).toBeLessThan(0.01);
    },
  );
});

test('a ball that starts in an obstacle is moved to touch it', () => {
  const obstacles = [{ ...line(-1, 1, 1, 1), radius: 0.2 }];
  const world = createWorld({ balls: [ball({ y: 1.1 })], obstacles });
  expectClose(world.ball(0), { y: 1.3, vy: 0 });
  world.setObstacle(0, { radius: 0.3 });
  world.advance(1);
  expectClose(world.ball(0), { y: 1.4, vy: 0 });
  expectClose(world.energy(), { external: 0.1 * G, error: 0 });
});

describe('a ball with no room between two solids', () => {
  const shelf = line(-9, 0.15, 9, 0.15);

  test.each([
    ['a shelf', shelf, 0.25],
    ['a peg', { ...line(0, 0.2), radius: 0.05 }, 0.35],
  ])('goes on top of %s over the floor, whichever came first', (_, obstacle, y) => {
    const balls = [ball({ y: 0.1 })];
    expect(createWorld({ balls, obstacles: [obstacle] }).ball(0).y).toBeCloseTo(y, 12);
    const world = createWorld({ balls });
    world.addObstacle(obstacle);
    expect(world.ball(0).y).toBeCloseTo(y, 12);
    expectClose(world.energy(), { external: (y - 0.1) * G, error: 0 });
  });

  test('crosses the newer of two obstacles', () => {
    const world = createWorld({ floor: false, balls: [ball({ y: 0.05 })], obstacles: [shelf] });
    world.addObstacle(line(-9, 0, 9, 0));
    expect(world.ball(0).y).toBeCloseTo(-0.1, 12);
  });

  test.each([0.1, 0.2, 1])('never leaves its pen for a new peg of radius %f', (radius) => {
    const pen = { ...line(-5, 0, 5, 0, 5, 0.3, -5, 0.3), closed: true };
    const world = createWorld({ floor: false, balls: [ball({ y: 0.1 })], obstacles: [pen] });
    world.addObstacle({ ...line(0, 0.25), radius });
    frames(world, 1, () => expect(Math.abs(world.ball(0).y - 0.15)).toBeLessThan(0.15));
  });

  test('never crosses the corner of a pen', () => {
    const pen = { ...line(0, 1, 9, 1.1, 9, 0.9), closed: true };
    const world = after(1, { balls: [ball({ x: 2 })], obstacles: [pen] });
    expect(Math.abs(world.ball(0).y - 1)).toBeLessThan(0.1);
  });
});

test('with no floor a ball falls for an hour, at little cost beside a crowd of pegs', () => {
  const obstacles = Array.from({ length: 50 }, (_, n) => ({ ...line(1 + n / 4, 0), radius: 0.1 }));
  const world = after(3600, { floor: false, balls: [ball({})], obstacles });
  expect(world.ball(0).y / (1 - (G * 3600 ** 2) / 2)).toBeCloseTo(1, 12);
});

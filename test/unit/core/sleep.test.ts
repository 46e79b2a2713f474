import { describe, expect, test } from 'vitest';
import { createWorld } from '../../../src/core/index.ts';
import { line, moved, pile } from '../../support/scenes.ts';

test('a ball that strikes a heap as that falls asleep bounces off it', () => {
  const heap = Array.from({ length: 12 }, (_, n) => ({
    x: 0.05 + 0.0999 * n,
    y: 0.05,
    radius: 0.05,
  }));
  const frozen = [];
  for (let wait = 0.1; wait < 0.8; wait += 0.004) {
    const world = createWorld({ width: 1.2, restitution: 0.5, friction: 0.3, balls: heap });
    world.advance(wait);
    const id = world.add({ x: 0.56, y: 0.152, vy: -3.5, radius: 0.05 });
    world.advance(0.08);
    if (world.ball(id).resting) frozen.push(wait);
  }
  expect(frozen).toEqual([]);
});

describe('balls stay awake on an obstacle that creeps', () => {
  const stack = [1.1, 1.3].map((y) => ({ x: 0, y, radius: 0.1 }));
  const after = (seconds, obstacle) => {
    const world = createWorld({ restitution: 0, obstacles: [obstacle], balls: stack });
    world.advance(seconds);
    return world;
  };

  test.each([-0.01, 0.01])('a lift at %f m/s carries a stack', (vy) => {
    expect(after(20, { ...line(-1, 1, 1, 1), vy }).ball(0).y).toBeCloseTo(1.1 + 20 * vy, 3);
  });

  test('a trapdoor that slides away drops one', () => {
    expect(after(40, { ...line(-1, 1, 0.1, 1), vx: -0.01 }).ball(0).y).toBeCloseTo(0.1, 3);
  });

  test('a tray that is lowered takes its pile with it', () => {
    const { balls, restitution, friction } = pile(40, 1, 2);
    const tray = line(1, 9, 1, 0, 3, 0, 3, 9);
    const scene = { floor: false, restitution, friction, obstacles: [tray] };
    const world = createWorld({ ...scene, balls: moved(balls, 1) });
    world.advance(6);
    const { y } = world.ball(0);
    world.setObstacle(0, { vy: -0.02 });
    world.advance(10);
    expect(world.ball(0).y).toBeCloseTo(y - 0.2, 2);
  });
});

describe('a ball that spins in a V', () => {
  const spinAfter = (friction) => {
    const world = createWorld({
      restitution: 0,
      obstacles: [{ ...line(-1, 2, 0, 1, 1, 2), friction }],
      balls: [{ x: 0, y: 1 + 0.1 * Math.SQRT2, radius: 0.1, spin: 30 }],
    });
    world.advance(20);
    return world.ball(0).spin;
  };

  test('is stopped by the friction of the V alone', () => expect(spinAfter(0.02)).toBe(0));
  test('spins on with none', () => expect(spinAfter(0)).toBeCloseTo(30, 9));
});

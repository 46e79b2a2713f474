/** The sweep, against trying every pair. */
import { expect, test } from 'vitest';
import { createWorldWith, runTick } from '../../../src/core/index.ts';
import { line } from '../../support/scenes.ts';
import { dice } from './random-play.ts';

function distanceToAxis({ x, y }, body) {
  const [dx, dy] = [x - body.x, y - body.y];
  const along = dx * body.tangentX + dy * body.tangentY;
  const nearest = Math.max(-body.halfLength, Math.min(body.halfLength, along));
  return Math.hypot(dx - nearest * body.tangentX, dy - nearest * body.tangentY);
}

test.each([1, 2, 3, 4, 5, 6])(
  'every member finds each body that it touches, once (seed %i)',
  (seed) => {
    const { between } = dice(seed);
    const place = () => [between(0, 4), between(0, 3)];
    const balls = Array.from({ length: 120 }, (_, n) => ({
      x: 0.2 + 0.32 * (n % 12),
      y: 0.2 + 0.32 * Math.floor(n / 12),
      radius: seed % 2 ? 0.1 : between(0.02, 0.15),
      vx: between(-3, 3),
    }));
    const giant = { x: 2, y: 4.2, radius: 0.9, mass: 5 };
    const obstacles = [0, 1, 2].flatMap(() => [
      line(...place(), ...place()),
      { ...line(...place()), radius: 0.05 },
    ]);
    const faults = [];
    let touches = 0;
    function checkedTick(state, island) {
      runTick(state, island);
      if (island.members.length === 0 || island.asleep) return;
      const { rows, pairs, pairCount } = state.scratch.workspace;
      const keyOf = (a, b) => `${[a.serial, b.serial].sort()}`;
      const keys = Array.from({ length: pairCount }, (_, n) =>
        keyOf(rows[pairs.a[n]], rows[pairs.b[n]]),
      );
      const found = new Set(keys);
      if (found.size < keys.length) faults.push('twice');
      const fixed = [...state.obstacles.values()].flatMap(({ segments }) => segments);
      for (const ball of island.members) {
        for (const other of [...island.members, ...fixed, state.walls[0]]) {
          if (other === ball || distanceToAxis(ball, other) > ball.radius + other.radius) continue;
          touches++;
          if (!found.has(keyOf(ball, other))) faults.push(keyOf(ball, other));
        }
      }
    }
    const scene = { width: 4, restitution: 0.1, obstacles, balls: [...balls, giant] };
    createWorldWith(checkedTick, scene).advance(1.5);
    expect(faults).toEqual([]);
    expect(touches).toBeGreaterThan(1000);
  },
);

import { describe, expect, test } from 'vitest';
import { createWorld, createWorldWith, runTick } from '../../../src/core/index.ts';
import { ballsOf, line, moved, overlaps, pile } from '../../support/scenes.ts';
import { expectClose, frames, G, heard, worstLedger } from './helpers.ts';
import { dice, play, randomSettings } from './random-play.ts';

const ball = (fields) => ({ x: 0.1, y: 0.1, radius: 0.1, ...fields });

/** A world that counts the stepped solver's work, in balls times ticks. */
function counted(scene) {
  const work = { steps: 0 };
  const world = createWorldWith((state, island) => {
    work.steps += island.members.length;
    runTick(state, island);
  }, scene);
  return { world, work };
}

const cases = (count, from = 0) => Array.from({ length: count }, (_, n) => from + n);

test.each([...cases(14), 1077])('nothing far away changes a path by a bit (seed %i)', (seed) => {
  const choice = dice(seed + 100);
  const settings = randomSettings(choice);
  const [count, farCount] = [
    [2, 300],
    [6, 40],
    [40, 150],
    [200, 5],
  ][seed % 4];
  const rate = choice.pick([60, 144, 47]);
  const [alone, inCompany] = [false, true].map((company) => {
    const world = createWorld(settings);
    const far = company ? play(world, seed + 500, farCount, 50) : undefined;
    const near = play(world, seed, count);
    world.onImpact(({ ball }) => [near, far].forEach((pen) => pen?.react(ball)));
    if (company && seed % 2) world.onContact(() => {});
    const edit = (frame) => {
      if (frame % 11 === 0) near.edit();
      if (frame % 4 === 0) far?.edit();
    };
    frames(world, 1.5, edit, rate);
    return near.ids.map(world.ball);
  });
  expect(inCompany.findIndex((ball, n) => JSON.stringify(ball) !== JSON.stringify(alone[n]))).toBe(
    -1,
  );
});

test.each(cases(24, 200))(
  'under random edits the ledger holds, and no ball leaks (seed %i)',
  (seed) => {
    const choice = dice(seed);
    const world = createWorld(randomSettings(choice));
    const { pen, ids, edit } = play(world, seed, [2, 5, 12, 40, 150, 3][seed % 6]);
    const eachFrame = (frame) => {
      expect(ids.map(world.ball).filter((ball) => !pen.holds(ball))).toEqual([]);
      if (frame % 9 === 0) edit();
    };
    expect(worstLedger(world, 2, eachFrame, choice.pick([60, 144]))).toBeLessThan(0.01);
  },
);

describe('beside a settling pile', () => {
  const beside = (...balls) => {
    const scene = pile(60);
    return { ...scene, width: 500, balls: [...balls, ...moved(scene.balls, 400)] };
  };

  test('pairs rebound by e from any gap, and a glancing hit leaves at 30°', () => {
    const own = { restitution: 0.9, friction: 0, y: 50 };
    const pairs = cases(100).flatMap((n) => [
      ball({ ...own, x: 5 + 3 * n, vx: 1 }),
      ball({ ...own, x: 6 + 3 * n + n / 1000, vx: -1 }),
    ]);
    const glancing = [ball({ ...own, x: 350, vx: 1 }), ball({ ...own, x: 351, y: 50.1 })];
    const world = frames(createWorld(beside(...pairs, ...glancing)), 1.2);
    pairs.forEach(({ vx }, id) => expect(world.ball(id).vx).toBeCloseTo(-0.9 * vx, 12));
    const { vx, vy } = world.ball(201);
    expect(Math.atan2(vy + 1.2 * G, vx)).toBeCloseTo(Math.PI / 6, 9);
  });

  test('a bullet, a speck and a moving hand give the stepped solver no more to do', () => {
    const stepsWith = (...balls) => {
      const { world, work } = counted(beside(ball({ x: 9, y: 5 }), ...balls));
      frames(world, 1, (frame) => balls.length && world.hold(0, { x: 9 + frame / 9, y: 5 }));
      return work.steps;
    };
    const bullet = ball({ y: 20, radius: 0.005, vx: 300 });
    expect(stepsWith(bullet, ball({ x: 3, y: 1, radius: 5e-4 }))).toBe(stepsWith());
  });
});

test.each([1, 0])(
  'a heap sleeps while another is stirred behind a wall %i m thick',
  (thickness) => {
    const { balls, ...settings } = pile(40, 1, 2);
    const obstacles = [line(2, 0, 2, 9), line(2 + thickness, 0, 2 + thickness, 9)];
    const scene = {
      ...settings,
      width: 4 + thickness,
      obstacles,
      balls: [...balls, ...moved(balls, 2 + thickness)],
    };
    const stepped = new Set();
    const world = createWorldWith((state, island) => {
      if (state.time > 6) for (const { id } of island.members) stepped.add(id);
      runTick(state, island);
    }, scene);
    frames(world, 7, (frame) => frame % 10 || world.set(45, { vy: 1 }));
    expect(
      ballsOf(world)
        .slice(0, 40)
        .every(({ resting }) => resting),
    ).toBe(true);
    expect(stepped.size).toBeGreaterThan(0);
    expect(Math.min(...stepped)).toBeGreaterThanOrEqual(40);
  },
);

test('a hand that moves far above a sleeping pile leaves it, and an elastic ball, as they were', () => {
  const scene = pile(200);
  const lively = ball({ x: 1, y: 50, vy: 3.4, restitution: 1 });
  const obstacles = [line(0, 45, 2, 45)];
  const balls = [ball({ x: 3, y: 30 }), lively, ...scene.balls];
  const world = createWorld({ ...scene, obstacles, balls });
  world.hold(0, { x: 3, y: 30 });
  const before = ballsOf(frames(world, 10)).slice(2);
  frames(world, 3, (frame) => world.hold(0, { x: 3 + Math.sin(frame), y: 30 }));
  expect(ballsOf(world).slice(2)).toEqual(before);
  const { y, vy } = world.ball(1);
  expect(vy ** 2 / 2 + G * y).toBeCloseTo(3.4 ** 2 / 2 + G * 50, 9);
});

const stackAt = (x, vx = 0) => [0.1, 0.3].map((y) => ball({ x, y, vx }));

test.each([0.02, 0.0203, 0.0206, 0.0209])(
  'a gentle touch from %f m off is heard within a frame, however long the tick',
  (gap) => {
    const row = cases(6).flatMap((n) => stackAt(-0.21 * n));
    const world = createWorld({ balls: [...row, ...stackAt(0.2 + gap)] });
    const contacts = heard(world.onContact);
    world.advance(0.2);
    for (const id of [12, 13]) world.set(id, { vx: -0.02 });
    while (world.ball(12).x - world.ball(0).x > 0.2002 && world.time < 2) world.advance(0.001);
    const touched = world.time;
    world.advance(1 / 60);
    expect(touched).toBeLessThan(2);
    expect(contacts.at(-1)).toMatchObject({ type: 'begin', other: expect.toBeOneOf([12, 13]) });
    expect(contacts.at(-1).time).toBeGreaterThan(touched - 0.001);
  },
);

test('a stack that glides away from another does not sag as their island splits', () => {
  const world = createWorld({ balls: [...stackAt(0), ...stackAt(0.21, 0.05)] });
  const { y } = frames(world, 0.8).ball(3);
  frames(world, 2, () => expect(world.ball(3).y).toBeCloseTo(y, 7), 120);
});

test('a segment that is put in the way of a fast crowd, between ticks, lets none through', () => {
  const balls = cases(100).map((n) =>
    ball({ x: 0.1999 * (n % 10), y: 5 + 0.1999 * Math.floor(n / 10), vx: 14 }),
  );
  const world = createWorld({ gravity: 0, restitution: 0, balls });
  world.advance(0.051);
  const front = Math.max(...ballsOf(world).map(({ x }) => x)) + 0.19;
  world.addObstacle(line(front, 0, front, 20));
  const isBehind = ({ x }) => x < front - 0.089;
  frames(world, 0.1, () => expect(ballsOf(world).every(isBehind)).toBe(true), 600);
});

test('a settling pile takes long ticks, but a brisk push does not wait for one to end', () => {
  const { world, work } = counted({ ...pile(200), friction: 0 });
  world.advance(2.5);
  work.steps = 0;
  world.advance(0.51);
  expect(work.steps).toBeGreaterThan(0);
  expect(work.steps).toBeLessThan(16 * 200);
  const heights = ballsOf(world).map(({ y }) => y);
  const top = heights.indexOf(Math.max(...heights));
  world.set(top, { vy: 2 });
  world.advance(0.01);
  expect(world.ball(top).y - heights[top]).toBeCloseTo(0.02, 2);
});

test.each([2, 6, 9])('the ledger holds in a box that is shaken at 25 m/s (seed %i)', (seed) => {
  const box = { ...line(0, 0, 1.5, 0, 1.5, 3, 0, 3), closed: true };
  const { balls } = pile(30, seed, 1.5);
  const world = createWorld({
    floor: false,
    restitution: seed / 24,
    friction: 0.3,
    obstacles: [box],
    balls,
  });
  const shake = (n) => world.setObstacle(0, { vx: 25 * Math.sin(n / 2), vy: 25 * Math.cos(n / 3) });
  expect(worstLedger(world, 1, shake)).toBeLessThan(0.01);
});

test('a flying ball hits a stepped one at the true time', () => {
  const stack = [0.1, 0.3, 0.5].map((y) => ball({ y, vx: 0.5, restitution: 0 }));
  const world = createWorld({ balls: [...stack, ball({ x: 2, y: 9, restitution: 1 })] });
  world.advance(0.503);
  const { x, y } = world.ball(2);
  world.set(3, { x: x + 1.2, y: y + (G * 0.1 ** 2) / 2, vx: -9.5, vy: 0 });
  const impacts = heard(world.onImpact);
  world.advance(0.11);
  expect(impacts[0]).toMatchObject({ ball: 3, other: 2 });
  expectClose(impacts[0], { time: 0.603, speed: 10, rebound: 5 }, 3);
});

test.each([3, 5, 8, 11])(
  'a gas that starts at random places, overlaps and all, keeps its energy (seed %i)',
  (seed) => {
    const { between } = dice(seed);
    const balls = cases(1000).map(() => ({
      x: between(5, 795),
      y: between(5, 595),
      radius: 5,
      vx: between(-100, 100),
      vy: between(-100, 100),
    }));
    const { world, work } = counted({ gravity: 0, width: 800, height: 600, restitution: 1, balls });
    const start = world.energy().kinetic;
    world.advance(1);
    work.steps = 0;
    world.advance(2);
    expect(world.energy().kinetic / start).toBeCloseTo(1, 9);
    expect(work.steps).toBe(0);
  },
);

describe('stepped balls', () => {
  const stack = (fields) => [0.1, 0.3].map((y) => ball({ y, ...fields }));

  test('feel drag, and turn the way that they spin', () => {
    const world = frames(createWorld({ drag: 1, balls: stack({ vx: 1, spin: 3 }) }), 0.5);
    const left = Math.exp(-0.5);
    expectClose(world.ball(1), { vx: left, spin: 3 * left }, 4);
    expectClose(world.ball(1), { x: 1.1 - left, angle: 3 * (1 - left) }, 4);
  });

  test.each([0.1, 0.3, 2])('glide as far as a drag of %f lets them, and then sleep', (drag) => {
    const balls = [0.1, 0.3].map((y) => ({ x: 0, y, radius: 0.1, vx: 0.05 }));
    const world = createWorld({ drag, restitution: 0, balls });
    world.advance(10 / drag);
    expect(Math.abs(world.ball(1).x - 0.05 / drag)).toBeLessThan(0.002);
    expect(world.resting).toBe(true);
  });

  test('glide on at 1 cm/s, smoothly between ticks', () => {
    const world = createWorld({ balls: stack({ vx: 0.01 }) });
    frames(world, 3, () => expect(world.ball(1).x).toBeCloseTo(0.1 + world.time / 100, 9), 77);
  });

  test.each([3, 6, 9])('glide on in a stack of %i, which round-off does not topple', (count) => {
    const balls = cases(count).map((n) => ball({ y: 0.1 + 0.2 * n, vx: 0.01 }));
    expect(frames(createWorld({ balls }), 6).ball(count - 1).x).toBeCloseTo(0.16, 9);
  });

  test.each([5e-4, 1e-6])('topple from %f m off the top', (offset) => {
    const world = createWorld({
      friction: 0.3,
      balls: [ball({}), ball({ x: 0.1 + offset, y: 0.3 })],
    });
    expect(frames(world, 5).ball(1).y).toBeCloseTo(0.1, 3);
  });

  test('stand 200 high in a tube, under 2% short', () => {
    const balls = cases(200).map((n) => ball({ y: 0.1 + 0.2 * n }));
    const world = frames(createWorld({ width: 0.2, restitution: 0.1, balls }), 4);
    expect(world.ball(199).y / 39.9).toBeGreaterThan(0.98);
  });

  test.each([30, 120])('keep the ledger while a column of %i closes its gaps', (count) => {
    const balls = cases(count).map((n) => ball({ y: 0.1 + 0.205 * n }));
    const world = createWorld({ width: 0.2, restitution: 0.4, balls });
    expect(worstLedger(world, 4)).toBeLessThan(0.01);
  });

  test('carry a ball a thousand times their mass', () => {
    const scene = pile(200);
    const world = frames(
      createWorld({ ...scene, balls: scene.balls.map((b) => ({ ...b, mass: 1 })) }),
      3,
    );
    world.add({ x: scene.width / 2, y: 3.5, radius: 0.3, mass: 1000 });
    expect(worstLedger(world, 4)).toBeLessThan(0.01);
    expect(overlaps(ballsOf(world)).worst).toBeLessThan(0.08);
  });

  test.each([12, 20, 36])('keep the ledger between ticks while %i land', (count) => {
    for (const seed of cases(60, 900))
      expect(worstLedger(createWorld(pile(count, seed)), 1.2, undefined, 120)).toBeLessThan(0.01);
  });

  test('do not rise past their resting height after a deep landing', () => {
    const world = frames(createWorld(pile(2000)), 1.5);
    let highest = 0;
    frames(world, 2, () => (highest = Math.max(highest, world.energy().potential)), 15);
    world.advance(4);
    expect(highest / world.energy().potential).toBeLessThan(1.008);
  });

  test('keep the ledger at every frame while 10,000 land', () => {
    expect(worstLedger(createWorld(pile(10_000)), 3.5)).toBeLessThan(0.01);
  }, 60_000);
});

test('under drag, the last hops of elastic balls are summed', () => {
  const balls = cases(10).map((n) => ball({ x: n, y: 0.2 + n / 10 }));
  const world = createWorld({ restitution: 1, drag: 2, balls });
  const impacts = heard(world.onImpact);
  world.advance(60);
  expect(impacts.length).toBeLessThan(10_000);
  expect(world.resting).toBe(true);
  expect(world.energy().error).toBeCloseTo(0, 9);
});

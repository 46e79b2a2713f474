import { describe, expect, test } from 'vitest';
import bat from '../../../content/lessons/slopes/bat.demo.ts';
import {
  BALLS,
  coins,
  FUNNEL,
  MIDDLE,
  pour,
  RADIUS,
  spreadOf,
} from '../../../content/lessons/slopes/board.ts';
import course from '../../../content/lessons/slopes/course.demo.ts';
import galton from '../../../content/lessons/slopes/galton.demo.ts';
import hill from '../../../content/lessons/slopes/hill.demo.ts';
import nearest from '../../../content/lessons/slopes/nearest.demo.ts';
import { params, values } from '../../../content/lessons/slopes/params.ts';
import race from '../../../content/lessons/slopes/race.demo.ts';
import seam from '../../../content/lessons/slopes/seam.demo.ts';
import split from '../../../content/lessons/slopes/split.demo.ts';
import teeShot from '../../../content/lessons/slopes/tee-shot.exercise.ts';
import { seededRandom } from '../../../src/base/random.ts';
import { createWorld } from '../../../src/core/index.ts';
import { toCsv } from '../../../src/notebook/export/csv.ts';
import { bounceTable } from '../../../src/notebook/export/tables.ts';
import { defaultsOf } from '../../../src/notebook/index.ts';
import { moveAmongWalls } from '../../../src/steps/move-among-walls.ts';
import { nearestPoint } from '../../../src/steps/nearest-point.ts';
import { measureAll } from '../../support/lab.ts';
import { play } from '../../support/play.ts';
import { afterThrow, labelsOf, runAt, shapesOf } from '../../support/throwing.ts';

const defaults = defaultsOf(params);
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

test('a flipped ball stays on its spot, and agrees with the other only on level ground', () => {
  const tilted = play(hill, {}, 1.6).state;
  expect(tilted.flip.body.x).toBe(1);
  expect(tilted.normal.body.x).toBeGreaterThan(4);
  const level = play(hill, { tilt: 0 }, 3).state;
  expect(level.normal.body.x).toBe(1);
  expect(level.normal.body.y).toBeCloseTo(level.flip.body.y, 2);
});

test.each([0, 0.8, 1])('at e = %s, only the part along the normal changes', (restitution) => {
  for (const slant of [0, 20, 30]) {
    const [[along, across], [alongAfter, acrossAfter]] = [0, 1.05].map((time) =>
      labelsOf(runAt(split, { slant, restitution }, time))
        .slice(1)
        .map((label) => Number(label.split(' ')[1].replace('−', '-'))),
    );
    expect(along).toBeLessThan(-1);
    expect(alongAfter).toBeCloseTo(-restitution * along, 1);
    expect(acrossAfter).toBe(across);
  }
});

test.each([
  ['hill', hill, ['flip', 'normal']],
  ['split', split, ['']],
  ['bat', bat, ['paddle']],
  ['course', course, ['']],
])('the bounces that %s exports give the lab its e', (_, demo, lanes) => {
  for (const restitution of [0.3, 0.8, 1]) {
    const run = runAt(demo, { restitution }, 0);
    run.seek(run.timeline.duration);
    const series = measureAll(toCsv(bounceTable(run)));
    for (const lane of lanes) {
      const own =
        series.length === 1 ? series[0] : series.find(({ name }) => name.startsWith(lane));
      expect(own.restitution.value, lane).toBeCloseTo(restitution, 2);
    }
  }
});

test.each([10, 30, 144])('every hard bounce that the course lists at %i Hz has its e', (frames) => {
  const { rows } = bounceTable(runAt(course, { frames }, course.duration));
  const hard = rows.filter(([, , , speed]) => speed > 2.5);
  expect(hard.length).toBeGreaterThan(8);
  for (const [, , against, , , e] of hard) {
    expect(against).toBe('obstacle');
    expect(Math.abs(e - 0.8)).toBeLessThan(0.012);
  }
});

test('no point of a wall is nearer than its nearest point', () => {
  const random = seededRandom(1);
  for (let i = 0; i < 200; i++) {
    const [x, y, x1, y1, dx, dy] = Array.from({ length: 6 }, () => 4 * random() - 2);
    const length = i % 5 ? 1 : 0;
    const near = nearestPoint({ x, y }, { x1, y1, x2: x1 + length * dx, y2: y1 + length * dy });
    const distances = Array.from({ length: 1001 }, (_, k) =>
      Math.hypot(x1 + (length * dx * k) / 1000 - x, y1 + (length * dy * k) / 1000 - y),
    );
    expect(Math.hypot(near.x - x, near.y - y)).toBeCloseTo(Math.min(...distances), 3);
  }
});

test('the ball that circles a peg is its distance less both radii away', () => {
  expect(labelsOf(runAt(nearest, { length: 0 }, 0))).toEqual(['nearest', 'gap 150 cm']);
});

test('a plank with no length is drawn as a peg', () => {
  for (const { points } of shapesOf(runAt(nearest, { length: 0 }), 'obstacle'))
    expect(points).toHaveLength(1);
  expect.assertions(2);
});

describe('the seam', () => {
  const lost = (changes, part) => 1.5 - Math.abs(play(seam, changes).state[part].body.vx);

  test('trips only the ball that takes the tile ahead first, at any frame rate', () => {
    for (let rate = params.rate.min; rate <= params.rate.max; rate++) {
      expect(lost({ rate }, 'each'), `${rate} Hz`).toBeGreaterThan(0.01);
      expect(lost({ rate, heading: 'right' }, 'each'), `${rate} Hz`).toBeLessThan(1e-6);
      for (const heading of ['left', 'right'])
        expect(lost({ rate, heading }, 'deepest'), `${rate} Hz`).toBeCloseTo(0, 6);
    }
  });

  test('is a smaller bump with more frames', () => {
    expect(lost({ rate: 60 }, 'each')).toBeLessThan(lost({ rate: 20 }, 'each') / 2);
  });

  test('is where each arrow starts, and the arrow leans back', () => {
    const arrows = shapesOf(runAt(seam, {}), 'arrow');
    expect(arrows.length).toBeGreaterThan(2);
    for (const { from, to } of arrows) {
      expect(Math.abs(from.x - 0.8 * Math.round(from.x / 0.8))).toBeLessThan(0.03);
      expect(to.x).toBeGreaterThan(from.x);
    }
  });
});

describe('the bat', () => {
  const hard = { swing: 4, pitch: 1, restitution: 0.8 };
  const gentle = { swing: 1, pitch: 4, restitution: 0.8 };

  test.each([{}, hard, gentle, { swing: 0 }, { restitution: 1 }])(
    'sends the ball off as the text and the engine say, with %o',
    (changes) => {
      const p = { ...defaults, ...changes };
      const world = createWorld({
        gravity: 0,
        restitution: p.restitution,
        balls: [{ x: 1, y: 1, vx: -p.pitch, radius: 0.1 }],
        obstacles: [{ points: [0, 2].map((y) => ({ x: 0, y })), vx: p.swing }],
      });
      world.advance(2);
      expect(values.hit.value(p)).toBeCloseTo(world.ball(0).vx, 9);
      expect(play(bat, changes).state.paddle.body.vx).toBeCloseTo(world.ball(0).vx, 9);
    },
  );

  test('counts for more than the ball', () => {
    expect(values.hit.value(hard)).toBeGreaterThan(values.hit.value(gentle));
  });

  test('carries the red ball only if it is faster than the rebound', () => {
    expect(labelsOf(runAt(bat, {})).filter((label) => label === 'stuck')).toHaveLength(1);
    expect(labelsOf(runAt(bat, gentle))).not.toContain('stuck');
  });

  test('hits a thrown ball by the same rule, whenever it is picked up', () => {
    const thrown = { from: { x: 4, y: 3 }, velocity: { x: -5, y: 9 } };
    const { body } = afterThrow(bat, thrown, 3).timeline.state.paddle;
    expect(body.vx).toBeCloseTo(1.8 * 2 + 0.8 * 5, 9);
    expect(body.x).toBeLessThan(5);
  });

  test('lists no hit on a ball that is held against it', () => {
    const run = runAt(bat, {}, 0);
    run.input((part) => part.hold(0, { x: 0, y: 0 }));
    run.seek(0.5);
    expect(bounceTable(run).rows).toEqual([]);
  });

  test('reaches a ball that is put down, before the demo starts again', () => {
    const { state } = afterThrow(bat, { from: { x: 5, y: 0 } }, bat.duration(defaults)).timeline;
    expect(state.paddle.body.vx).toBeCloseTo(3.6, 9);
  });

  test('hits a ball off the tee as the exercise says', () => {
    expect(play(teeShot.watch).state.ball(0).vx).toBeCloseTo(teeShot.answer(defaults), 9);
  });
});

describe('the rolling race', () => {
  const news = (changes) => labelsOf(runAt(race, changes, 1));
  const ROLLING = ['solid rolls, 2.397 m/s²', 'hollow rolls, 2.013 m/s²', 'hoop rolls, 1.678 m/s²'];

  test('has the accelerations of the table, whatever the hoop’s size', () => {
    for (const hoop of [8, 20, 30]) expect(news({ hoop })).toEqual(ROLLING);
    const stated = [values.solidRate, values.shellRate, values.hoopRate];
    expect(stated.map(({ value }) => value(defaults).toFixed(3))).toEqual([
      '2.397',
      '2.013',
      '1.678',
    ]);
  });

  test.each([0, 0.12, 0.5])('stays in the engine’s rings, with a friction of %s', (friction) => {
    for (const [incline, hoop] of [
      [5, 8],
      [20, 25],
      [30, 30],
    ]) {
      const { engine, ...racers } = play(race, { friction, incline, hoop }, 1).state;
      const start = play(race, { friction, incline, hoop }, 0).state;
      Object.entries(racers).forEach(([part, { body }], row) => {
        const [exact, from] = [engine.ball(row), start.engine.ball(row)];
        expect(body.vx).toBeCloseTo(speedOf(exact), 6);
        expect(body.spin).toBeCloseTo(exact.spin, 6);
        const gone = Math.hypot(exact.x - from.x, exact.y - from.y);
        expect(Math.abs(body.x - start[part].body.x - gone)).toBeLessThan(0.011);
      });
    }
  });

  test('has no rings once a racer is thrown', () => {
    const rings = (run) => shapesOf(run, 'ball').filter(({ ghost }) => ghost);
    expect(rings(runAt(race, {}, 1))).toHaveLength(3);
    expect(rings(afterThrow(race, { from: { x: 2, y: 0 } }, 0.5))).toEqual([]);
  });

  test('needs the friction that the text states', () => {
    expect(values.solidGrip.value(defaults)).toBeCloseTo(0.104, 3);
    for (const incline of [5, 20, 30]) {
      for (const [row, { value }] of [
        [0, values.solidGrip],
        [2, values.hoopGrip],
      ]) {
        const least = value({ incline });
        expect(news({ incline, friction: 1.01 * least })[row]).toContain('rolls');
        expect(news({ incline, friction: 0.99 * least })[row]).toContain('skids');
      }
    }
  });

  test('has one roller on a polished ramp, and is a tie on ice', () => {
    expect(news({ friction: 0.12 }).map((label) => label.includes('rolls'))).toEqual([
      true,
      false,
      false,
    ]);
    for (const label of news({ friction: 0 })) expect(label).toContain('skids, 3.355 m/s²');
  });
});

describe('the Galton board', () => {
  function landed(restitution) {
    const board = pour(restitution);
    board.advanceTo(60);
    const { counts } = board.look();
    expect(counts.reduce((sum, count) => sum + count)).toBe(BALLS);
    return counts;
  }

  test('is drawn beside the 256 routes of eight tosses', () => {
    const routes = Array(coins.length).fill(0);
    for (let route = 0; route < 256; route++)
      routes[MIDDLE - 4 + route.toString(2).replaceAll('0', '').length]++;
    expect(coins.map((share) => 256 * share)).toEqual(routes);
    expect([-4, 0, 4].map((bin) => routes[MIDDLE + bin])).toEqual([1, 70, 1]);
    expect(spreadOf(routes)).toBeCloseTo(Math.SQRT2, 9);
  });

  test('spreads lively balls past where coins can go', () => {
    const counts = landed(defaults.pegs);
    expect(spreadOf(counts)).toBeGreaterThan(1.3 * Math.SQRT2);
    expect(counts.some((count, bin) => count && Math.abs(bin - MIDDLE) > 4)).toBe(true);
  });

  test('keeps dull balls nearer to the middle than coins', () => {
    expect(spreadOf(landed(0.3))).toBeLessThan(0.75 * Math.SQRT2);
  });

  test.each([0.2, 0.3, 0.9])('lets the reader drop a ball into a bin, at %s', (pegs) => {
    expect(play(galton, { pegs }, 1).state.own.ball(0)).toMatchObject({ x: 0.7, resting: true });
    const run = afterThrow(galton, { from: { x: 6.4, y: FUNNEL }, pegs }, 50);
    expect(run.timeline.state.own.ball(0).y).toBeCloseTo(RADIUS, 6);
  });
});

describe('the fix', () => {
  const wall = (x1, y1, x2, y2, more = {}) => ({ x1, y1, x2, y2, ...more });
  function run(ball, course, seconds, rate = 60) {
    for (let frame = 0; frame < seconds * rate; frame++) moveAmongWalls(ball, 1 / rate, course);
    return ball;
  }

  test.each([30, 60, 144])('follows the engine off a ramp at %s Hz', (rate) => {
    const start = { x: 1, y: 4, vx: 0, vy: 0, radius: 0.1 };
    const points = [
      { x: 0, y: 3 },
      { x: 9, y: 0 },
    ];
    const world = createWorld({ balls: [start], obstacles: [{ points }] });
    world.advance(1);
    const course = { gravity: 9.81, restitution: 0.8, walls: [wall(0, 3, 9, 0)] };
    const [ball, exact] = [run({ ...start }, course, 1, rate), world.ball(0)];
    expect(Math.hypot(ball.x - exact.x, ball.y - exact.y)).toBeLessThan(0.08);
  });

  test('keeps a ball of any speed inside thin walls, in pixels with y down', () => {
    const random = seededRandom(2);
    const walls = [
      wall(0, 0, 400, 0),
      wall(400, 0, 200, 500),
      wall(200, 500, 0, 0),
      wall(200, 200, 200, 200, { radius: 20 }),
    ];
    for (let i = 0; i < 40; i++) {
      const [vx, vy] = [random() - 0.5, random() - 0.5].map((share) => share * 3 ** (i % 11));
      const ball = { x: 150, y: 50, vx, vy, radius: 8 };
      for (let frame = 0; frame < 120; frame++) {
        moveAmongWalls(ball, 1 / 60, { gravity: -900, restitution: 0.9, walls });
        const inside = Math.min(ball.y, ((500 - ball.y) * 0.4 - Math.abs(ball.x - 200)) * 0.928);
        expect(inside).toBeGreaterThan(7);
      }
    }
  });

  // In pixels with y down, from a floor to a narrow funnel and two pegs.
  const hollows = [0, 10, 60, 200, 900].map((rise) => [
    `${rise} px deep`,
    [wall(-300, -rise, 0, 0), wall(0, 0, 300, -rise)],
  ]);
  test.each([
    ...hollows,
    ['between a ramp and a wall', [wall(-300, -150, 9, 0), wall(9, 0, 9, -300)]],
    ['between two pegs', [-104, 104].map((x) => wall(x, 0, x, 0, { radius: 100 }))],
  ])('comes to a dead stop %s, at any frame rate', (_, walls) => {
    const random = seededRandom(3);
    const clocks = [() => 1 / 30, () => 1 / 144, () => 0.005 + 0.03 * random()];
    for (const restitution of [0, 0.5, 0.9]) {
      for (const tick of clocks) {
        const ball = { x: -0.5, y: -60, vx: 0, vy: 0, radius: 8 };
        const step = (dt) => (moveAmongWalls(ball, dt, { gravity: -900, restitution, walls }), dt);
        for (let time = 0; time < 200 && (!time || speedOf(ball));) time += step(tick());
        for (let frame = 0; frame < 600; frame++) step(tick());
        const { x, y } = ball;
        for (let frame = 0; frame < 60; frame++) {
          step(tick());
          expect(Math.hypot(ball.x - x, ball.y - y) + speedOf(ball)).toBeLessThan(1e-9);
        }
        const gaps = walls.map((each) => {
          const near = nearestPoint(ball, each);
          return Math.hypot(near.x - x, near.y - y) - 8 - (each.radius ?? 0);
        });
        expect(Math.abs(Math.min(...gaps))).toBeLessThan(0.5);
      }
    }
  });

  test('takes speeds in pixels a frame', () => {
    const [walls, start] = [[wall(0, 100, 400, 300)], { x: 50, y: 0, vx: 0, vy: 0, radius: 8 }];
    const bySecond = run({ ...start }, { gravity: -900, restitution: 0.8, walls }, 1);
    const byFrame = run({ ...start }, { gravity: -0.25, restitution: 0.8, walls }, 60, 1);
    expect([byFrame.x, byFrame.y]).toEqual(
      [bySecond.x, bySecond.y].map((at) => expect.closeTo(at, 6)),
    );
  });

  test.each([0, 1, 60, 3600])('stays above the floor through a frame of %s s', (dt) => {
    const ball = { x: 0, y: -300, vx: 0, vy: 0, radius: 4 };
    moveAmongWalls(ball, dt, { gravity: -900, restitution: 1, walls: [wall(-99, 0, 99, 0)] });
    expect(ball.y).toBeLessThan(-3.99);
  });

  test.each([0, 8, 30])('is not crushed through a wall by a paddle %i px thick', (radius) => {
    for (const [vx, rate] of [
      [100, 144],
      [900, 30],
    ]) {
      const ball = { x: -30, y: 0, vx: 0, vy: 0, radius: 8 };
      const paddle = wall(-100, -50, -100, 50, { vx, radius });
      const walls = [paddle, wall(0, -999, 0, 999)];
      while (paddle.x1 < 50) {
        paddle.x1 = paddle.x2 += vx / rate;
        moveAmongWalls(ball, 1 / rate, { gravity: 0, restitution: 0.8, walls });
        expect(ball.x).toBeLessThan(-7.99);
      }
    }
  });

  test('stops its demo’s ball before the demo starts again, at every frame rate', () => {
    for (let frames = params.frames.min; frames <= params.frames.max; frames++)
      expect(speedOf(play(course, { frames }, course.duration).state.body), `${frames} Hz`).toBe(0);
  });

  test.each([10, 30, 60, 144])(
    'brings its demo to rest at %i Hz, after the hardest throw too',
    (frames) => {
      expect(labelsOf(runAt(course, { frames }, course.duration))).toEqual(['at rest']);
      const thrown = { frames, from: { x: 3, y: 0 }, velocity: { x: 500, y: -500 } };
      const { body } = afterThrow(course, thrown, 30).timeline.state;
      expect(body).toMatchObject({ x: expect.closeTo(1.3, 1), vx: 0, vy: 0 });
    },
  );

  test.each([1, 10, 100])('is hit by a thin paddle at %s m/s', (vx) => {
    const ball = { x: 0.55, y: 0, vx: 0, vy: 0, radius: 0.05 };
    const paddle = wall(0, -1, 0, 1, { vx });
    for (let frame = 0; frame < 60; frame++) {
      paddle.x1 = paddle.x2 += vx / 60;
      moveAmongWalls(ball, 1 / 60, { gravity: 0, restitution: 0.8, walls: [paddle] });
    }
    expect(ball.vx).toBeCloseTo(1.8 * vx, 9);
    expect(ball.x).toBeGreaterThan(paddle.x1);
  });
});

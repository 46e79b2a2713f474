/** Scenes to start from. Each is made when asked for, since one holds thousands of balls. */
import { roundToDecimals } from '../../base/number.ts';
import { seededRandom } from '../../base/random.ts';
import { capital } from '../../base/words.ts';
import { realBalls, type RealBall } from '../../notebook/real-balls.ts';
import { contraptions } from './contraptions.ts';
import { withPour } from './edits.ts';
import { colours, type NamedScene, type SceneBall } from '../../notebook/scene/scene.ts';

const box = { width: 4, height: 3 };
const short = (value: number) => roundToDecimals(value, 4);

const row = (count: number, ball: (i: number) => SceneBall): SceneBall[] =>
  Array.from({ length: count }, (_, i) => {
    const made = ball(i);
    return { colour: colours[i % colours.length], ...made, x: short(made.x), y: short(made.y) };
  });

export const bodyOf = ({ radius, mass, inertia }: RealBall) => ({
  radius,
  mass,
  inertia: short(inertia),
});

export const toyBox = (): NamedScene => ({
  name: 'Toy box',
  ...box,
  restitution: 0.88,
  friction: 0.2,
  drag: 0.05,
  balls: [
    { x: 0.5, y: 2.3, radius: 0.24, vx: 2.2, vy: 1, mass: 2.6, colour: 'yellow' },
    { x: 3.5, y: 1.9, radius: 0.18, vx: -2.6, vy: 3, mass: 1.4, colour: 'blue' },
    { x: 2.1, y: 2.6, radius: 0.13, vx: 0.4, mass: 0.9, colour: 'green' },
    { x: 1.3, y: 0.9, radius: 0.15, vx: -1, vy: 5, mass: 1, colour: 'orange' },
    { x: 2.7, y: 0.8, radius: 0.3, vx: 0.6, vy: 3.5, mass: 4, colour: 'purple' },
    { x: 0.4, y: 1.2, radius: 0.11, vx: 3.5, vy: 2, mass: 0.8, colour: 'red' },
  ],
});

function gas(): NamedScene {
  const random = seededRandom(3);
  return {
    name: 'Hot and cold',
    ...box,
    gravity: 0,
    restitution: 1,
    balls: row(192, (i) => {
      const hot = i < 96;
      const speed = () => roundToDecimals((hot ? 3 : 0.3) * (random() - 0.5), 2);
      const place = { x: 0.125 + 0.25 * Math.floor(i / 12), y: 0.125 + 0.25 * (i % 12) };
      return { ...place, radius: 0.05, vx: speed(), vy: speed(), colour: hot ? 'red' : 'blue' };
    }),
  };
}

const rack = [0, 1, 2, 3, 4].flatMap((rank) =>
  row(rank + 1, (i) => ({
    x: 2.5 + 0.176 * rank,
    y: 1.5 + 0.203 * (i - rank / 2),
    radius: 0.1,
    colour: colours[1 + ((rank + 2 * i) % 5)],
  })),
);

const lessonScenes: (() => NamedScene)[] = [
  () => ({
    name: 'Heavy and light',
    ...box,
    restitution: 0.5,
    balls: [
      { x: 1.3, y: 2.6, radius: 0.35, mass: 50, colour: 'purple' },
      { x: 2.7, y: 2.35, radius: 0.1, mass: 0.5 },
    ],
  }),
  () => ({
    name: 'On the Moon',
    ...box,
    gravity: 1.62,
    balls: row(5, (i) => ({
      x: 0.3 + 0.3 * i,
      y: 0.3,
      radius: 0.11,
      vx: 0.6,
      vy: short(2.8 - 0.3 * i),
    })),
  }),
  () => ({
    name: 'Bounce to rest',
    ...box,
    rampSpeed: 0.5,
    bounceLoss: 0.1,
    balls: [{ x: 0.25, y: 2.7, radius: 0.15, vx: 0.8 }],
  }),
  () => ({
    name: 'No losses',
    ...box,
    restitution: 1,
    // Ball i bounces 20 + i times in the same 30 s, so the row falls out of step and back in.
    balls: row(12, (i) => ({
      x: 0.35 + 0.3 * i,
      y: 0.11 + (9.81 / 8) * (30 / (20 + i)) ** 2,
      radius: 0.11,
    })),
  }),
  () => ({
    name: 'Newton’s cradle',
    ...box,
    restitution: 1,
    balls: [
      { x: 0.3, y: 0.18, radius: 0.18, vx: 2.5, colour: 'red' },
      ...row(4, (i) => ({ x: 1.64 + 0.362 * i, y: 0.18, radius: 0.18, colour: 'blue' })),
    ],
  }),
  () => ({
    name: 'Stacked drop',
    width: 4,
    viewTop: 3.6,
    restitution: 0.9,
    balls: [
      { x: 2, y: 1.12, radius: 0.09, mass: 0.06, colour: 'green' },
      { x: 2, y: 0.7, radius: 0.3, mass: 2, colour: 'orange' },
    ],
  }),
  () => ({
    name: 'Break shot',
    ...box,
    gravity: 0,
    restitution: 0.95,
    drag: 0.4,
    balls: [{ x: 0.6, y: 1.48, radius: 0.1, vx: 8, vy: 0.1 }, ...rack],
  }),
  () => ({
    name: 'Backspin',
    ...box,
    restitution: 0.7,
    friction: 0.6,
    balls: [{ x: 1.6, y: 2, radius: 0.25, vx: 2, spin: 32, colour: 'orange' }],
  }),
  gas,
  () => ({
    name: 'Pyramid',
    ...box,
    restitution: 0.3,
    friction: 0.6,
    // Without it, the weight above would roll the bottom row apart.
    rollingResistance: 0.15,
    balls: [
      { x: 0.3, y: 0.25, radius: 0.25, vx: 1.75, vy: 6.8, mass: 20, colour: 'purple' },
      ...[0, 1, 2, 3, 4, 5].flatMap((level) =>
        row(6 - level, (i) => ({
          x: 1.9 + 0.141 * level + 0.282 * i,
          y: 0.14 + 0.242 * level,
          radius: 0.14,
          colour: level % 2 ? 'orange' : 'yellow',
        })),
      ),
    ],
  }),
  () => withPour({ name: 'Downpour', ...box, restitution: 0.5, friction: 0.1, balls: [] }),
];

/** Each real ball, with its underside 1 m above a hard floor. */
const realBallScenes = Object.values(realBalls).map((real, i) => (): NamedScene => ({
  name: capital(real.label),
  width: 1.8,
  restitution: real.restitution,
  balls: [{ x: 0.9, y: short(1 + real.radius), ...bodyOf(real), colour: colours[i] }],
}));

export const presets = [toyBox, ...contraptions, ...lessonScenes, ...realBallScenes];

import { arrow, ball, clamp, defineDemo, group, lanes, rectangle, type ValuesOf } from '#/notebook';
import { bounceAlong } from '#/steps/bounce-along.ts';
import { bounceOffPaddle } from '#/steps/bounce-off-paddle.ts';
import { bouncing } from './bounces.ts';
import { reading, speedText, wall, wallShape } from './drawing.ts';
import { offTheBat } from './formulas.ts';
import { params } from './params.ts';

type Values = ValuesOf<typeof params>;

const views = [
  { part: 'wall', label: 'bat taken for a wall', colour: 'red' },
  { part: 'paddle', label: 'bat’s speed counted', colour: 'green' },
  { part: 'paddle', label: 'the same, seen from the bat', colour: 'blue' },
] as const;

const RADIUS = 0.2;
const THICKNESS = 0.08;
const REACH = RADIUS + THICKNESS;
/** A lane stops when its ball gets to the end, so a held ball is kept well short of it. */
const FURTHEST_HOLD = 3.4;
const END = 4.8;
/** Where the bat is when it strikes, and the way that it faces. */
const STRIKE = 1.5;
const NORMAL = { x: 1, y: 0 };

/** Just clear of the bat, which would otherwise hit a held ball in every frame. */
const NEAREST_HOLD = STRIKE + REACH + 0.05;

const approach = (p: Values) => 1.4 / (p.swing + p.pitch);
/** Long enough for the fastest ball to cross the picture. */
const duration = (p: Values) => approach(p) + 2.4 / Math.max(offTheBat(p), p.pitch);

/** A striped strip under a lane, slid along by `shift`, so that the ground is seen to move. */
const floor = (shift: number) =>
  Array.from({ length: 14 }, (_, i) => {
    const [left, right] = [i, i + 1].map((edge) => clamp(edge / 2 - 1 + (shift % 1), 0, 5));
    return rectangle(
      { left, right, bottom: -0.18, top: -0.08 },
      { fill: i % 2 ? 'rule' : 'muted' },
    );
  });

export default defineDemo({
  params,
  title: 'A moving bat',
  description:
    'A bat swings at a ball. The red ball bounces as if the bat stood still, so a fast bat catches it up and shoves it along. The green one is hit clear. Seen from the bat, that hit is an ordinary bounce off a wall.',
  bounds: { left: 0, right: 5, bottom: -0.1, top: 3.1 },
  controls: ['swing', 'pitch', 'restitution'],
  duration,
  poster: (p) => 0.8 * duration(p),
  speed: (p) => duration(p) / 4,
  repeat: true,
  steps: { bounceOffPaddle },

  start(p, steps) {
    const { swing, pitch, restitution } = p;
    const body = {
      x: STRIKE + REACH + pitch * approach(p),
      y: RADIUS,
      vx: -pitch,
      vy: 0,
      radius: RADIUS,
      bat: STRIKE - swing * approach(p),
    };
    const batted = (bounce: (it: typeof body) => void) =>
      bouncing(
        {
          body,
          dt: duration(p) / 240,
          scene: {},
          box: { restitution },
          step(it, dt) {
            it.vy = 0;
            if (it.x >= END && it.vx >= 0) return;
            it.x += it.vx * dt;
            it.bat += swing * dt;
            if (it.x > it.bat + REACH) return;
            it.x = it.bat + REACH;
            bounce(it);
          },
        },
        () => ({ swing }),
      );
    const parts = {
      wall: batted((it) => bounceAlong(it, NORMAL, restitution)),
      paddle: batted((it) => steps.bounceOffPaddle(it, NORMAL, { vx: swing, vy: 0, restitution })),
    };
    // A held ball stays in its lane, and the bat draws back to swing again.
    for (const part of Object.values(parts)) {
      const hold = part.hold.bind(part);
      part.hold = (id, { x }) => {
        hold(id, { x: clamp(x, NEAREST_HOLD, FURTHEST_HOLD), y: RADIUS });
        part.body.bat = Math.max(STRIKE, part.body.x - REACH - swing * approach(p));
      };
    }
    return parts;
  },

  draw: (state, { swing }) =>
    lanes(views, { height: 1.2, top: 0.65 }, ({ part, colour }) => {
      const { body } = state[part];
      const riding = colour === 'blue';
      const vx = body.vx - (riding ? swing : 0);
      const stuck = body.x === body.bat + REACH && body.vx < swing;
      const shift = riding ? STRIKE - body.bat : 0;
      return [
        ...floor(shift),
        group({ x: shift }, [
          wallShape(wall(body.bat, 0.02, body.bat, 0.42, THICKNESS), 'blue'),
          arrow(
            { x: body.bat - 0.15 * (1 + swing), y: RADIUS },
            { x: riding ? 0 : 0.15 * swing, y: 0 },
            'blue',
          ),
          ball(body, riding ? { colour: 'green' } : { id: 0, colour }),
          arrow(body, { x: 0.15 * vx, y: 0 }, 'ink'),
        ]),
        reading({ x: 5, y: 0.65 }, 0, stuck ? 'stuck' : speedText(vx), colour),
      ];
    }),
});

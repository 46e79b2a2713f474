import { ball, defineDemo, line, text } from '#/notebook';
import { flipOnSlope } from '#/steps/flip-on-slope.ts';
import { moveAmongWalls } from '#/steps/move-among-walls.ts';
import { bouncing } from './bounces.ts';
import { reading, wall } from './drawing.ts';
import { GRAVITY, radians } from './formulas.ts';
import { earth, unearth } from './ground.ts';
import { params } from './params.ts';

const methods = [
  { part: 'flip', label: 'flip vy', colour: 'red' },
  { part: 'normal', label: 'use the normal', colour: 'green' },
] as const;

const WIDTH = 6;
const HEIGHT = 4.6;
const FOOT = 0.4;
/** A gentler hill stands higher, so that the drop on to it stays short. */
function slopeOf(tilt: number) {
  const foot = FOOT + (30 - tilt) / 40;
  return wall(0, foot + WIDTH * Math.tan(radians(tilt)), WIDTH, foot);
}

export default defineDemo({
  params,
  title: 'Two balls on a hill',
  description:
    'Two balls are dropped on a hill. The red one has its vy flipped, and hops on the spot as if on a stair. The green one is pushed square to the ground, and bounds away downhill.',
  bounds: { left: 0, right: WIDTH, bottom: FOOT, top: HEIGHT },
  controls: ['tilt', 'restitution'],
  duration: 4.5,
  poster: 1.6,
  speed: 0.8,
  repeat: true,
  steps: { flipOnSlope, moveAmongWalls },

  start({ tilt, restitution }, steps) {
    const walls = [slopeOf(tilt)];
    const hill = { gravity: GRAVITY, restitution, top: walls[0].y1, tilt: radians(tilt), walls };
    const drop = {
      body: { x: 1, y: HEIGHT - 0.3, vx: 0, vy: 0, radius: 0.22 },
      dt: 1 / 240,
      scene: hill,
      box: { left: 0, right: WIDTH, top: HEIGHT, restitution },
    };
    return {
      flip: bouncing({ ...drop, step: steps.flipOnSlope }),
      normal: bouncing({
        ...drop,
        step(it, dt) {
          unearth(it, walls);
          steps.moveAmongWalls(it, dt, hill);
        },
      }),
    };
  },

  draw(state, { tilt }, past) {
    const slope = slopeOf(tilt);
    const right = { x: WIDTH, y: slope.y2 };
    return [
      earth([slope]),
      line([right, { x: WIDTH, y: 3.6 }], { stroke: 'muted' }),
      line([right, { ...right, x: 2.5 }], { stroke: 'purple', dash: 'dashed' }),
      text({ ...right, x: 2.5 }, `${tilt}°`, { colour: 'purple', bold: true, dx: -16 }),
      ...methods.flatMap(({ part, label, colour }, row) => [
        line(past.trail({ part, sinceThrow: true }), { stroke: colour, opacity: 0.6 }),
        ...past
          .trail({ part, every: 0.1, seconds: 1.2, sinceThrow: true })
          .map((flash) => ball(flash, { colour, opacity: 0.14 })),
        ball(state[part].body, { id: 0, colour }),
        reading({ x: WIDTH, y: HEIGHT }, row, label, colour),
      ]),
    ];
  },
});

import { ball, createWorld, defineDemo, room, ruler } from '#/notebook';
import { params, RESTITUTION } from './params.ts';

const RADIUS = 0.15;

export default defineDemo({
  params,
  title: 'A drop',
  description: 'A ball falls and bounces, lower each time, until it rests.',
  bounds: ({ height }) => ({ left: -0.6, right: 3.1, bottom: 0, top: height + 2 * RADIUS }),
  controls: ['height'],

  start: ({ height }) =>
    createWorld({
      width: 3,
      restitution: RESTITUTION,
      balls: [{ x: 1.5, y: height + RADIUS, radius: RADIUS }],
    }),

  draw: (world, { height }) => [
    room({ width: 3 }),
    ruler({ at: -0.15, to: height, unit: 'm' }),
    ball(world.ball(0), { id: 0 }),
  ],

  plots: [
    {
      label: 'height',
      unit: 'm',
      series: [{ label: 'ball', colour: 'blue', value: (world) => world.ball(0).y - RADIUS }],
    },
  ],
});

import { clamp, defineDemo, dot, formatDigits, lanes, line, steppers, text } from '#/notebook';
import { jellyfish, sprite } from '#/draw/sprites.ts';
import { clampStride } from '#/steps/clamp-stride.ts';
import { easeIn } from '#/steps/ease-in.ts';
import { chaseAt, params } from './params.ts';

const swimmers = [
  { part: 'clamp', label: 'clamp', colour: 'green', style: 'line' },
  { part: 'tenth', label: 'a tenth each frame', colour: 'red', style: 'dotted' },
  { part: 'ease', label: 'ease in', colour: 'purple', style: 'dashed' },
] as const;

const LENGTH = 200;
const ROW = 46;
/** Seconds that the target waits at each end, until the reader takes it over. */
const WAIT = 2.5;
const STRIDE = 12;

export default defineDemo({
  params,
  title: 'Three ways to follow',
  description:
    'Three jellyfish follow a line that jumps from end to end, and each leaves twenty dots a second. The first keeps one speed and stops dead. The other two slow down as they near it, but only the third does so alike on every screen. Point anywhere to lead them.',
  bounds: { left: -8, right: LENGTH + 12, bottom: -12, top: 2 * ROW + 22 },
  controls: ['screen'],
  pointing: true,
  duration: 2 * WAIT,
  poster: 0.6,
  frame: ({ screen }) => 1 / screen,
  speed: 0.6,
  lengthUnit: 'px',
  steps: { clampStride, easeIn },

  start: ({ screen }, steps) =>
    steppers(
      {
        body: { x: 0, y: 0, angle: 0 },
        dt: 1 / screen,
        scene(time, pointer) {
          const x = pointer?.x ?? (Math.floor(time / WAIT) % 2 ? 0 : LENGTH);
          return chaseAt({ x: clamp(x, 0, LENGTH), y: 0 }, STRIDE);
        },
      },
      {
        clamp: steps.clampStride,
        tenth: (chaser, _, { target }) => (chaser.x += (target.x - chaser.x) * 0.1),
        ease: steps.easeIn,
      },
    ),

  draw: (state, _, past) =>
    lanes(swimmers, { height: ROW, top: 15, left: -8 }, ({ part, colour }) => {
      const { body, scene } = state[part];
      const gap = Math.abs(scene.target.x - body.x);
      return [
        line(
          [-14, 12].map((y) => ({ x: scene.target.x, y })),
          { stroke: 'blue', dash: 'dashed' },
        ),
        ...past
          .trail({ part, seconds: Math.max(1, past.time % WAIT), every: 0.05 })
          .map((at) => dot(at, { fill: colour }, 2.2)),
        sprite(jellyfish(colour), body, 24),
        text({ x: LENGTH + 12, y: 15 }, gap ? `gap ${formatDigits(gap, 2)} px` : 'arrived', {
          colour,
          align: 'right',
          dy: 8,
        }),
      ];
    }),

  plots: [
    {
      label: 'position',
      unit: 'px',
      range: [0, LENGTH],
      series: swimmers.map((lane) => ({ ...lane, value: (state) => state[lane.part].body.x })),
    },
  ],
});

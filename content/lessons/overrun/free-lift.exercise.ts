import { defineExercise } from '#/exercises';
import { ball, defineDemo, formatNumber, line, room, ruler, stepper, text } from '#/notebook';
import { clampedParabola, dropped, scene } from './drop.ts';
import { landingSpeed, params } from './params.ts';

const OVERRUN = 0.2;
/** Few enough that the frame before the overrun is above the floor. */
const FRAMES = 6;

const fallTime = ({ height }: { height: number }) => landingSpeed(height + OVERRUN) / scene.gravity;

const watch = defineDemo({
  params,
  title: 'One clamp',
  description:
    'The ball falls in six frames, is lifted out of the floor, and rises past the dashed line where it began.',
  bounds: { left: 0, right: 2.6, bottom: 0, top: 2.1 },
  duration: (p) => 2.2 * fallTime(p),
  poster: (p) => 2 * fallTime(p),
  speed: 0.4,
  repeat: true,
  start: (p) =>
    stepper({
      step: clampedParabola,
      body: { ...dropped(0.12, p.height), x: 0.2, vx: 1.6 },
      dt: fallTime(p) / FRAMES,
      scene,
    }),

  draw(game, { height }, past) {
    const now = game.ball(0);
    return [
      room(),
      ruler({ at: 0, to: 2, unit: 'm' }),
      line(
        [
          { x: 0, y: height },
          { x: 2.6, y: height },
        ],
        { stroke: 'muted', dash: 'dashed' },
      ),
      ...past
        .trail()
        .filter(({ x }, i, all) => x !== all[i - 1]?.x)
        .map((frame) => ball(frame, { opacity: 0.2 })),
      ball(now),
      text(now, `${formatNumber(now.y - now.radius, 2)} m`, { colour: 'blue', bold: true, dy: 28 }),
    ];
  },
});

export default defineExercise({
  kind: 'predict',
  title: 'The free lift',
  params,
  unit: 'm',
  answer: ({ height }) => height + OVERRUN,
  mistakes: [
    {
      answer: ({ height }) => height,
      say: 'That is right for a real ball, but this one fell further before it turned round.',
    },
    {
      answer: ({ height }) => height + 2 * OVERRUN,
      say: 'The extra speed and the lift are one gift, not two.',
    },
  ],
  watch,
  hints: [
    'How far has it fallen when it is flipped?',
    'It leaves with enough speed to climb that far again. Where does it start the climb?',
  ],
  explanation: ({ height }) =>
    `It fell ${formatNumber(height + OVERRUN, 2)} m, so it has the speed to climb as far. The clamp lets it start from the floor, so it gains exactly the overrun.`,
});

import { defineDemo, formatNumber, rectangle, ruler, stepper, text } from '#/notebook';
import type { Colour } from '#/notebook';
import { accumulate } from '#/steps/accumulate.ts';
import { params } from './params.ts';

/** Milliseconds. The fourth frame is a stutter. */
const FRAMES = [17, 16, 7, 38, 17, 7, 16];
const PAUSE = 0.8;

/** A frame: when it began, how long it took, and the steps that then fell due. */
type Payment = { from: number; elapsed: number; due: number };

const block = (left: number, right: number, bottom: number, fill: Colour) =>
  rectangle(
    { left, right, bottom, top: bottom + 14 },
    { fill, stroke: 'paper', width: 2, opacity: 0.85 },
  );

/** Where each frame will arrive, so that the stutter can be seen coming. */
const slots = FRAMES.map((elapsed, i) => {
  const left = FRAMES.slice(0, i).reduce((sum, each) => sum + each, 0);
  return block(left, left + elapsed, 44, 'rule');
});

export default defineDemo({
  params,
  title: 'A bank for time',
  description:
    'Frames of uneven length arrive along the top. Below them, the physics follows in equal steps, and the number under each frame says how many it paid for. The orange remainder waits in the bank for the next frame.',
  bounds: { left: 0, right: 120, bottom: 0, top: 66 },
  aspect: 1.6,
  controls: ['tick'],
  duration: (FRAMES.length + 1) * PAUSE,
  poster: FRAMES.length * PAUSE,
  frame: PAUSE,
  repeat: true,
  steps: { accumulate },

  start({ tick }, steps) {
    const bank = stepper({
      body: { passed: 0, simulated: 0, banked: 0, payments: [] as Payment[] },
      dt: PAUSE,
      scene: (time) => ({ elapsed: FRAMES.at(Math.round(time / PAUSE)) }),
      step(books, _, { elapsed }) {
        if (!elapsed) return;
        const clock = { banked: books.banked };
        const due = steps.accumulate(clock, elapsed / 1000, tick / 1000).steps;
        books.payments = [...books.payments, { from: books.passed, elapsed, due }];
        books.passed += elapsed;
        books.simulated += due * tick;
        books.banked = clock.banked;
      },
    });
    // There is no ball here to follow or export.
    return Object.assign(bank, { ids: () => [] });
  },

  draw({ body: { payments, simulated, banked } }, { tick }) {
    const heading = { bold: true, align: 'left' } as const;
    return [
      ruler({ at: 0, to: 120, unit: 'ms', horizontal: true }),
      text({ x: 0, y: 64 }, 'frames, and the steps that each pays for', {
        ...heading,
        colour: 'blue',
      }),
      ...slots,
      ...payments.flatMap(({ from, elapsed, due }) => [
        block(from, from + elapsed, 44, 'blue'),
        text({ x: from + elapsed / 2, y: 39 }, `${due}`, { colour: 'green', bold: true }),
      ]),
      text({ x: 0, y: 23 }, 'steps', { ...heading, colour: 'green' }),
      ...Array.from({ length: Math.min(99, Math.round(simulated / tick)) }, (_, i) =>
        block(i * tick, (i + 1) * tick, 3, 'green'),
      ),
      block(simulated, simulated + 1000 * banked, 3, 'orange'),
      text({ x: 120, y: 23 }, `${formatNumber(1000 * banked, 0)} ms in the bank`, {
        ...heading,
        colour: 'orange',
        align: 'right',
      }),
    ];
  },

  plots: [
    {
      label: 'total',
      unit: 'ms',
      series: [
        { label: 'frames', colour: 'blue', value: ({ body }) => body.passed },
        { label: 'steps', colour: 'green', style: 'dashed', value: ({ body }) => body.simulated },
      ],
    },
  ],
});

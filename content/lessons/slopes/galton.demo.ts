import {
  ball,
  createWorld,
  defineDemo,
  formatNumber,
  line,
  obstacle,
  rectangle,
  text,
} from '#/notebook';
import { BINS, coins, FUNNEL, MOUTH, pegs, pour, RADIUS, spreadOf } from './board.ts';
import { openBox } from './drawing.ts';
import { params } from './params.ts';

const TOP = FUNNEL + 0.5;
/** Where the reader's own ball waits. */
const SHELF = FUNNEL - 0.3;
const shelf = { points: [0, 1.2].map((x) => ({ x, y: SHELF })) };
const dividers = Array.from({ length: BINS - 1 }, (_, i) => ({
  points: [0, MOUTH].map((y) => ({ x: i + 1, y })),
}));

const furniture = [
  ...pegs.map((peg) => obstacle(peg, { colour: 'muted' })),
  ...dividers.map(({ points }) => line(points, { stroke: 'rule' })),
  openBox(BINS, TOP, 0, 'ink'),
  obstacle(shelf),
];

export default defineDemo({
  params,
  title: 'A Galton board',
  description:
    'Two hundred balls fall through eight rows of pegs, without meeting one another. Bars count where they land, and a line shows what tossing a coin at each row would give. Bouncy balls spread wider than that. The red ball is yours, and is not counted.',
  bounds: { left: 0, right: BINS, bottom: 0, top: TOP },
  aspect: 1.1,
  controls: ['pegs'],
  duration: 60,
  poster: 38,
  speed: 2,
  repeat: true,
  heavy: true,

  start: ({ pegs: restitution }) => ({
    board: pour(restitution),
    own: createWorld({
      width: BINS,
      height: TOP,
      restitution,
      obstacles: [...pegs, ...dividers, shelf],
      balls: [{ x: 0.7, y: SHELF + RADIUS, radius: RADIUS }],
    }),
  }),

  draw({ board, own }, _, past) {
    const { falling, counts } = board.look();
    const landed = counts.reduce((sum, count) => sum + count);
    const heightOf = (count: number) => (MOUTH * count) / Math.max(55, ...counts);
    const caption = (x: number, label: string, bins: number[], colour: 'blue' | 'ink') =>
      text({ x, y: 0 }, `${label} ±${formatNumber(spreadOf(bins), 2)}`, {
        colour,
        bold: true,
        dy: -14,
      });
    return [
      ...counts.map((count, bin) =>
        rectangle(
          { left: bin + 0.08, right: bin + 0.92, bottom: 0, top: heightOf(count) },
          { fill: 'blue', opacity: 0.6 },
        ),
      ),
      ...furniture,
      line(
        coins.flatMap((share, bin) =>
          [bin, bin + 1].map((x) => ({ x, y: heightOf(share * landed) })),
        ),
      ),
      ...falling.map((it) => ball(it, { colour: 'blue' })),
      past.thrownAt
        ? line(past.trail({ part: 'own', sinceThrow: true }), { stroke: 'red' })
        : text({ x: 1.4, y: FUNNEL }, 'yours', { colour: 'red', bold: true, align: 'left' }),
      ball(own.ball(0), { id: 0, colour: 'red' }),
      caption(3, `${landed} balls`, counts, 'blue'),
      caption(10, 'coin tosses', coins, 'ink'),
    ];
  },
});

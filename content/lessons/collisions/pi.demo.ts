import {
  ball,
  circle,
  defineDemo,
  dot,
  formatCount,
  group,
  line,
  rectangle,
  text,
} from '#/notebook';
import { params } from './params.ts';
import { Rail, RAIL } from './rail.ts';

const WIDTH = 6.4;
const axis = { colour: 'muted', size: 12 } as const;

export default defineDemo({
  params,
  title: 'Counting to π',
  description:
    'A giant slides towards a 1 kg ball and a wall, and a counter adds up the impacts. The circle plots one ball’s velocity against the other’s: each impact is a straight jump from one point on it to another.',
  bounds: { left: 0, right: WIDTH, bottom: 0, top: 3.8 },
  aspect: 1.5,
  controls: ['digits'],
  duration: 9,
  poster: 5,
  repeat: true,
  heavy: true,
  start: ({ digits }) => new Rail(digits),

  draw(rail) {
    const [small, giant] = [rail.ball(0), rail.ball(1)];
    const { count, jumps } = rail.tally;
    // The view pulls back as the giant leaves.
    const scale = Math.min(1, WIDTH / (giant.x + giant.radius));
    const [wall, counter] = [
      { x: 0, y: RAIL },
      { x: 1.3, y: 2.9 },
    ];
    return [
      line([wall, { ...wall, x: WIDTH }], { stroke: 'muted', dash: 'dotted', width: 1 }),
      rectangle({ left: -0.15, right: 0, bottom: 0, top: 2 * RAIL }, { fill: 'muted' }),
      group({ y: RAIL * (1 - scale), scaleX: scale, scaleY: scale }, [
        ball(small, { id: 0, colour: 'blue' }),
        ball(giant, { id: 1 }),
      ]),
      text({ x: 0, y: 0 }, '1 kg', { colour: 'blue', bold: true, align: 'left', dy: -14 }),
      text({ x: WIDTH, y: 0 }, `giant: ${formatCount(giant.mass)} kg`, {
        bold: true,
        align: 'right',
        dy: -14,
      }),
      text(counter, `${count}`, { colour: 'green', size: 38, bold: true }),
      text(counter, 'impacts', { colour: 'muted', dy: -32 }),
      group({ x: 4.6, y: 3, scaleX: 1.1, scaleY: 1.1 }, [
        circle({ x: 0, y: 0 }, 1, { stroke: 'muted', width: 1 }),
        line(jumps, { stroke: 'green', width: 1 }),
        dot(rail.onCircle, { fill: 'green' }, 5),
        text({ x: 0, y: -1 }, 'across: giant’s velocity', { ...axis, dy: -11 }),
        text({ x: 0, y: -1 }, 'up: small ball’s', { ...axis, dy: -25 }),
      ]),
    ];
  },
});

import { arrow, ball, clamp, defineDemo, dot, line, stepper, text } from '#/notebook';
import { nearestPoint } from '#/steps/nearest-point.ts';
import { wall, wallShape } from './drawing.ts';
import { params } from './params.ts';

const RADIUS = 0.3;
const THICKNESS = 0.1;
const LAP = 8;

const plank = (length: number) => {
  const [x2, y2] = [0.48 * length, -0.14 * length];
  return wall(-x2, -y2, x2, y2, THICKNESS);
};

/** A faint normal from each of a ring of places: parallel along the sides, and a fan at each end. */
const normalsRound = (length: number) =>
  Array.from({ length: 36 }, (_, i) => {
    const turn = (Math.PI * i) / 18;
    const from = { x: 1.9 * Math.cos(turn), y: 1.1 * Math.sin(turn) };
    const near = nearestPoint(from, plank(length));
    const [dx, dy] = [from.x - near.x, from.y - near.y];
    const scale = 0.85 / Math.hypot(dx, dy);
    const to = { x: near.x + scale * dx, y: near.y + scale * dy };
    return line([near, to], { stroke: 'blue', width: 1, opacity: 0.3 });
  });

export default defineDemo({
  params,
  title: 'The nearest point',
  description:
    'A ball circles a plank, and a dot marks the plank’s nearest point. The dot slides along the side and waits at each end, while the normal swings round it. Faint lines are the normals elsewhere. The ball touches when its centre is in the shaded zone. Point anywhere to move it.',
  bounds: { left: -2.2, right: 2.2, bottom: -1.4, top: 1.4 },
  controls: ['length'],
  pointing: true,
  duration: LAP,
  poster: 0.5,
  steps: { nearestPoint },

  start: ({ length }, steps) =>
    stepper({
      body: { x: 1.9, y: 0, radius: RADIUS, nearX: plank(length).x2, nearY: plank(length).y2 },
      dt: 1 / 60,
      scene(time, pointer) {
        const turn = (2 * Math.PI * time) / LAP;
        return pointer ?? { x: 1.9 * Math.cos(turn), y: Math.sin(turn) };
      },
      step(it, _, { x, y }) {
        const at = { x: clamp(x, -2.2, 2.2), y: clamp(y, -1.4, 1.4) };
        const near = steps.nearestPoint(at, plank(length));
        Object.assign(it, at, { nearX: near.x, nearY: near.y });
      },
    }),

  draw({ body }, { length }) {
    const near = { x: body.nearX, y: body.nearY };
    const [dx, dy] = [body.x - near.x, body.y - near.y];
    const distance = Math.hypot(dx, dy);
    const gap = distance - RADIUS - THICKNESS;
    const scale = 0.6 / (distance || 1);
    return [
      wallShape({ ...plank(length), radius: RADIUS + THICKNESS }, 'orange', true),
      ...normalsRound(length),
      wallShape(plank(length)),
      ball(body, { colour: gap < 0 ? 'red' : 'yellow' }),
      line([near, body], { stroke: 'muted', dash: 'dashed' }),
      arrow(near, { x: scale * dx, y: scale * dy }, 'blue'),
      dot(near, { fill: 'blue' }, 4.5),
      text(near, 'nearest', { colour: 'blue', bold: true, dy: dy > 0 ? -19 : 19 }),
      text(
        { x: 0, y: -1.4 },
        `${gap < 0 ? 'overlap' : 'gap'} ${Math.round(Math.abs(100 * gap))} cm`,
        {
          colour: gap < 0 ? 'red' : 'muted',
          bold: true,
          dy: -14,
        },
      ),
    ];
  },
});

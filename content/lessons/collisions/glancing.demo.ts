import { ball, boxed, defineDemo, formatNumber, group, line, text } from '#/notebook';
import { collide } from '#/steps/collide.ts';
import { timeToTouch } from '#/steps/time-to-touch.ts';
import type { Body } from '#/steps/types.ts';
import { APPROACH, params } from './params.ts';
import {
  both,
  cloth,
  colours,
  cushions,
  glide,
  momenta,
  momentumArrows,
  pairShapes,
  puck,
} from './table.ts';

const size = { width: 4.9, height: 2.9 };

/** Each ball remembers where it was at their latest touch. */
const unmarked = (it: Body) => ({ ...it, touchX: NaN, touchY: NaN });

function angleBetween([a, b]: Body[]): string {
  if ([a, b].some(({ vx, vy }) => Math.hypot(vx, vy) < 1e-6)) return '';
  const angle = Math.atan2(Math.abs(a.vx * b.vy - a.vy * b.vx), a.vx * b.vx + a.vy * b.vy);
  return `paths ${formatNumber((180 * angle) / Math.PI, 0)}° apart`;
}

export default defineDemo({
  params,
  title: 'A glancing blow',
  description:
    'Seen from above, the yellow ball clips the blue one, which leaves along the dashed line through both centres. In the corner, the two balls’ momentum arrows, laid nose to tail, reach the same point before the hit and after it.',
  bounds: { left: 0, right: size.width, bottom: 0, top: size.height },
  aspect: 1.5,
  controls: ['offset', 'mass', 'restitution'],
  duration: 1.1,
  poster: 1,
  speed: 0.35,
  repeat: true,
  steps: { collide },

  start({ mass, offset, restitution }, steps) {
    const b = { ...puck(2.4), y: size.height / 2 };
    const a = puck(0, APPROACH, mass);
    const [reach, angle] = [a.radius + b.radius, Math.asin(offset / 100)];
    a.x = b.x - reach * Math.cos(angle) - APPROACH / 2;
    a.y = b.y - reach * Math.sin(angle);
    return boxed({
      body: [a, b].map(unmarked),
      dt: 1 / 120,
      scene: {},
      box: cushions(size, restitution),
      step([a, b], dt) {
        const t = timeToTouch(a, b, dt);
        glide([a, b], t);
        const before = { ...b };
        steps.collide(a, b, restitution);
        if (Math.hypot(b.vx - before.vx, b.vy - before.vy) > 1e-9)
          for (const it of [a, b]) Object.assign(it, { touchX: it.x, touchY: it.y });
        glide([a, b], dt - t);
      },
    });
  },

  draw(pair, { mass, offset, restitution }, past) {
    // Where they will touch, if they are about to, or else where they last did.
    const ahead = both(pair);
    const wait = timeToTouch(ahead[0], ahead[1], 0.6);
    glide(ahead, wait);
    const [a, b] =
      wait > 0 && wait < 0.6
        ? ahead
        : pair.body.map((it) => ({ ...it, x: it.touchX, y: it.touchY }));
    const normal = group({ x: b.x, y: b.y, angle: Math.atan2(b.y - a.y, b.x - a.x) }, [
      line(
        [-1.4, 2.4].map((x) => ({ x, y: 0 })),
        { stroke: 'ink', dash: 'dashed', width: 1 },
      ),
    ]);
    const { first, total } = momenta(pair);
    const caption = { bold: true, dy: -15 };
    return [
      ...cloth(size),
      group(
        { clip: cushions(size, 1) },
        Number.isNaN(b.x) ? [] : [normal, ...[a, b].map((it) => ball(it, { ghost: true }))],
      ),
      ...colours.flatMap((colour, id) =>
        past
          .trail({ id, every: 0.2, sinceThrow: true })
          .filter(({ vx, vy }) => vx || vy)
          .map((flash) => ball(flash, { colour, opacity: 0.15 })),
      ),
      ...pairShapes(pair, 0.35),
      // In the corner that yellow does not come from.
      group(
        { x: 0.75, y: offset < 0 ? size.height - 2.35 : 2.35 },
        momentumArrows(first, total, mass * APPROACH),
      ),
      text(
        { x: 0, y: size.height },
        `momentum ${formatNumber(Math.hypot(total.x, total.y), 1)} kg·m/s`,
        {
          colour: 'purple',
          bold: true,
          align: 'left',
          dy: 11,
        },
      ),
      text({ x: 0, y: 0 }, `e = ${formatNumber(restitution, 2)}`, {
        ...caption,
        colour: 'orange',
        align: 'left',
      }),
      text({ x: size.width, y: 0 }, angleBetween(pair.body), {
        ...caption,
        colour: 'green',
        align: 'right',
      }),
    ];
  },
});

import {
  arrow,
  ball,
  boxed,
  clamp,
  createWorld,
  defineDemo,
  formatNumber,
  lanes,
  line,
  pane,
  room,
  ruler,
  text,
} from '#/notebook';
import { fallTime, params } from './params.ts';

const racers = [
  { part: 'steady', label: 'steady', colour: 'ink' },
  { part: 'falling', label: 'falling', colour: 'ink' },
] as const;

const shaft = (drop: number) => ({ width: 0.96 * drop, height: 1.2 * drop });

export default defineDemo({
  params,
  title: 'Steady against falling',
  description:
    'Two balls leave together and land together, with a flash at equal steps of time. The steady ball’s flashes are evenly spaced. The falling ball’s spread out, and its speed arrow grows.',
  bounds: ({ height }) => ({ left: 0, right: 2 * height, bottom: 0, top: 1.22 * height }),
  aspect: 1.5,
  controls: ['height', 'gravity'],
  duration: (p) => 1.6 * fallTime(p.height, p.gravity),
  poster: (p) => 0.88 * fallTime(p.height, p.gravity),
  speed: 0.5,
  repeat: true,

  start({ height, gravity }) {
    const seconds = fallTime(height, gravity);
    const walls = shaft(height);
    const radius = height / 14;
    const body = { x: 0.35 * height, y: height + radius, vx: 0, vy: 0, radius };
    return {
      // The same distance in every frame, however it was let go.
      steady: boxed({
        body: { ...body, vy: -height / seconds },
        dt: seconds / 140,
        scene: {},
        box: { left: 0, right: walls.width, bottom: 0, top: walls.height, restitution: 0 },
        step(it, dt) {
          it.vx = 0;
          it.vy = -height / seconds;
          it.y += it.vy * dt;
        },
      }),
      falling: createWorld({ ...walls, gravity, restitution: 0, balls: [body] }),
    };
  },

  draw(state, { height, gravity }, past) {
    const seconds = fallTime(height, gravity);
    const walls = shaft(height);
    return [
      ...lanes(racers, { width: height, top: walls.height }, ({ part }) => {
        const now = state[part].ball(0);
        const side = now.x > walls.width / 2 ? -1 : 1;
        const tail = { x: now.x + side * 1.7 * now.radius, y: now.y };
        const tip = clamp(now.y + (now.vy * seconds) / 8, -0.03 * height, walls.height);
        return [
          pane(walls),
          line(
            [0, walls.width].map((x) => ({ x, y: height })),
            { stroke: 'blue', dash: 'dashed', width: 1 },
          ),
          ...past
            .trail({ part, every: seconds / 7, sinceThrow: true })
            .filter(({ vy }) => vy)
            .map((flash) => ball(flash, { opacity: 0.25 })),
          arrow(tail, { x: 0, y: tip - now.y }, 'green'),
          text(tail, `${formatNumber(Math.hypot(now.vx, now.vy), 1)} m/s`, {
            colour: 'green',
            bold: true,
            align: side > 0 ? 'left' : 'right',
            dx: 7 * side,
          }),
          ball(now, { id: 0 }),
          text(
            { x: walls.width / 2, y: 0 },
            `gains ${part === 'steady' ? 'no speed' : `${gravity} m/s a second`}`,
            {
              colour: 'purple',
              dy: -19,
            },
          ),
        ];
      }),
      room(),
      ruler({ at: 0, to: 1.1 * height, unit: 'm' }),
    ];
  },
});

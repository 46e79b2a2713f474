import {
  ball,
  boxed,
  createWorld,
  defineDemo,
  formatNumber,
  group,
  line,
  rectangle,
} from '#/notebook';
import type { Style } from '#/draw/shapes.ts';
import type { ValuesOf } from '#/notebook';
import { rollOrSkid } from '#/steps/roll-or-skid.ts';
import { reading } from './drawing.ts';
import { GRAVITY, INERTIA, radians, rolling } from './formulas.ts';
import { params } from './params.ts';

type Values = ValuesOf<typeof params>;

const racers = [
  { part: 'solid', label: 'solid', colour: 'green', style: 'line', form: undefined },
  { part: 'shell', label: 'hollow', colour: 'blue', style: 'dashed', form: 'shell' },
  { part: 'hoop', label: 'hoop', colour: 'purple', style: 'dotted', form: 'hoop' },
] as const;

/** Metres along the ramp: its length, and where the start and the finish are. */
const RAMP = 5.4;
const START = 0.4;
const FINISH = 4.2;
const LANE = 0.85;
const PLANK = 0.13;
const RADIUS = 0.25;

/** Until the winner, rolling or skidding, is nearly at the foot. */
function duration({ incline, friction }: Values) {
  const skidding = rolling(incline, 0) - friction * GRAVITY * Math.cos(radians(incline));
  const winner = Math.max(skidding, rolling(incline, INERTIA.solid));
  return Math.sqrt((2 * (RAMP - START - 0.35)) / winner);
}

const heightOf = ({ incline }: Values) => RAMP * Math.sin(radians(incline));
const topOf = (p: Values) => Math.max(3.6, heightOf(p) + 2 * LANE + 0.35);

const laneTop = (p: Values, row: number) => heightOf(p) + (2 - row) * LANE;
const radiusOf = ({ hoop }: Values, part: string) => (part === 'hoop' ? hoop / 100 : RADIUS);

/** The same race in the engine, with the three ramps as its obstacles. */
function exactRace(p: Values) {
  const [sin, cos] = [Math.sin(radians(p.incline)), Math.cos(radians(p.incline))];
  const onRamp = (row: number, down: number, off = 0) => ({
    x: down * cos + off * sin,
    y: laneTop(p, row) - down * sin + off * cos,
  });
  const world = createWorld({
    floor: false,
    friction: p.friction,
    obstacles: racers.map((_, row) => ({ points: [onRamp(row, 0), onRamp(row, RAMP)] })),
    balls: racers.map(({ part }, row) => {
      const radius = radiusOf(p, part);
      return { ...onRamp(row, START, radius), radius, inertia: INERTIA[part] };
    }),
  });
  // It shows only the race from rest, so the reader's hand passes it by.
  return Object.assign(world, { hold() {}, release() {} });
}

/** Something that stands on a ramp, so far down it. */
const post = (x: number, height: number, style: Style) =>
  line(
    [0, height].map((y) => ({ x, y })),
    style,
  );

export default defineDemo({
  params,
  title: 'The rolling race',
  description:
    'A solid ball, a hollow ball and a hoop start together on three equal ramps, and leave a faint copy every half second. A dashed ring shows where the engine puts each. With enough friction they roll, and cross the dotted line in that order. With none they skid, and tie.',
  bounds: (p) => ({ left: 0, right: RAMP, bottom: 0, top: topOf(p) }),
  aspect: 1.3,
  controls: ['incline', 'friction'],
  duration,
  poster: (p) => 0.93 * duration(p),
  speed: (p) => duration(p) / 4,
  repeat: true,
  steps: { rollOrSkid },

  start(p, steps) {
    const racer = (part: keyof typeof INERTIA, radius = radiusOf(p, part)) =>
      boxed({
        body: {
          x: START,
          y: radius,
          vx: 0,
          vy: 0,
          angle: 0,
          spin: 0,
          radius,
          inertia: INERTIA[part],
        },
        dt: 1 / 240,
        scene: { gravity: GRAVITY, tilt: radians(p.incline), friction: p.friction },
        // A throw goes only along the ramp.
        box: { left: 0, right: RAMP, bottom: 0, top: 2 * radius, restitution: 0 },
        step(it, dt, slope) {
          steps.rollOrSkid(it, dt, slope);
          it.vy = 0;
          it.angle += it.spin * dt;
        },
      });
    return {
      solid: racer('solid'),
      shell: racer('shell'),
      hoop: racer('hoop'),
      engine: exactRace(p),
    };
  },

  draw: (state, p, past) =>
    racers.flatMap(({ part, label, colour, form }, row) => {
      const { body, stateTime } = state[part];
      const gait = Math.abs(body.vx + body.spin * body.radius) > 1e-6 ? 'skids' : 'rolls';
      // Speed over time is the acceleration only in a race from rest.
      const isFromRest = stateTime && !past.thrownAt && stateTime <= duration(p);
      const rate = isFromRest ? `, ${formatNumber(body.vx / stateTime, 3)} m/s²` : '';
      const exact = state.engine.ball(row);
      const flashes = past.trail({ part, every: 0.5, sinceThrow: true });
      return [
        group({ y: laneTop(p, row), angle: -radians(p.incline) }, [
          rectangle(
            { left: 0, right: RAMP, bottom: -PLANK, top: 0 },
            { fill: 'rule', stroke: 'ink' },
          ),
          line(
            [0, RAMP].map((x) => ({ x, y: 0 })),
            { stroke: 'orange', width: 1 + 4 * p.friction },
          ),
          post(RAMP, 0.3, { width: 3 }),
          post(FINISH, 0.6, { dash: 'dotted', width: 3 }),
          ...flashes.map((flash) => ball(flash, { colour, form, opacity: 0.2 })),
          ball(body, { id: 0, colour, form }),
        ]),
        ...(isFromRest ? [ball({ ...exact, radius: exact.radius + 0.05 }, { ghost: true })] : []),
        reading({ x: RAMP, y: topOf(p) }, row, `${label} ${gait}${rate}`, colour),
      ];
    }),

  plots: [
    {
      label: 'speed',
      unit: 'm/s',
      series: racers.map((racer) => ({
        ...racer,
        value: (state) => Math.abs(state[racer.part].body.vx),
      })),
    },
  ],
});

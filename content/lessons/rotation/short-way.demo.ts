import { circle, defineDemo, formatNumber, group, lanes, line, steppers, text } from '#/notebook';
import { arc, crosshair, rocket, sprite } from '#/draw/sprites.ts';
import { turnByDifference } from '#/steps/turn-by-difference.ts';
import { turnShortWay } from '#/steps/turn-short-way.ts';
import { DEGREE, params } from './params.ts';

const methods = [
  { part: 'long', label: 'by the difference', colour: 'red', style: 'dashed' },
  { part: 'short', label: 'the short way', colour: 'green', style: 'line' },
] as const;
const centre = { x: 0, y: 0 };

export default defineDemo({
  params,
  title: 'Across the seam',
  description:
    'Two rockets point left and a little up, and the target is left and a little down. One swings nearly all the way round to reach it. The other just dips its nose.',
  bounds: { left: 0, right: 220, bottom: -48, top: 54 },
  aspect: 1.8,
  controls: ['heading', 'turnRate'],
  duration: (p) => 0.3 + (2 * p.heading) / p.turnRate,
  poster: (p) => (1.5 * p.heading) / p.turnRate,
  speed: 0.6,
  repeat: true,
  steps: { turnByDifference, turnShortWay },

  start({ heading, turnRate }, steps) {
    const angle = heading * DEGREE;
    const scene = {
      target: { x: 44 * Math.cos(angle), y: -44 * Math.sin(angle) },
      speed: 0,
      turnRate: turnRate * DEGREE,
    };
    return steppers(
      { scene, body: { ...centre, angle }, dt: 1 / 60 },
      { long: steps.turnByDifference, short: steps.turnShortWay },
    );
  },

  draw: (state, { heading }) =>
    lanes(methods, { width: 110, top: 52 }, ({ part, colour }) => {
      const { body, scene } = state[part];
      const turned = body.angle - heading * DEGREE;
      return [
        group({ x: 55 }, [
          circle(centre, 44, { stroke: 'rule' }),
          line([centre, { x: -52, y: 0 }], { stroke: 'muted', dash: 'dashed', width: 1 }),
          group({ angle: heading * DEGREE }, [
            line(arc(centre, 35, turned), { stroke: colour, width: 4 }),
          ]),
          group({ angle: heading * DEGREE }, [
            line([centre, { x: 44, y: 0 }], { stroke: 'purple', width: 2 }),
          ]),
          ...crosshair(scene.target, 5),
          sprite(rocket(colour), { ...centre, angle: body.angle - Math.PI / 2 }, 52),
          text({ x: 0, y: -48 }, `turned ${formatNumber(Math.abs(turned / DEGREE), 0)}°`, {
            colour,
            dy: -11,
          }),
        ]),
      ];
    }),

  plots: [
    {
      label: 'heading',
      unit: '°',
      series: methods.map((lane) => ({
        ...lane,
        value: (state) => state[lane.part].body.angle / DEGREE,
      })),
    },
  ],
});

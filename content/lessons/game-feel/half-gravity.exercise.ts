import { defineExercise } from '#/exercises';
import { ball, createWorld, defineDemo, lanes, line, room, ruler, text } from '#/notebook';
import { params } from './params.ts';
import { RADIUS, shown } from './trace.ts';

const [HEIGHT, RESTITUTION, LANE] = [80, 0.5, 60];
const SIDES = [
  { part: 'full', label: 'gravity 98', colour: 'purple', gravity: 98 },
  { part: 'half', label: 'gravity 49', colour: 'purple', gravity: 49 },
] as const;

const watch = defineDemo({
  params,
  title: 'Half the gravity',
  description:
    'Two pieces drop from 80 u without drag. The one under half the gravity lands later, and a line marks each rebound.',
  bounds: { left: 0, right: 2 * LANE, bottom: -8, top: 100 },
  lengthUnit: 'u',
  duration: 4,
  poster: 2.75,

  start: () =>
    Object.fromEntries(
      SIDES.map(({ part, gravity }) => [
        part,
        createWorld({
          gravity,
          restitution: RESTITUTION,
          balls: [{ x: LANE / 2, y: HEIGHT + RADIUS, radius: RADIUS }],
        }),
      ]),
    ),

  draw: (worlds, _, past) => [
    room(),
    ruler({ at: 0, to: HEIGHT, unit: 'u' }),
    ...lanes(SIDES, { width: LANE, top: 97 }, ({ part }) => {
      const landed = past.impacts(part)[0]?.time ?? Infinity;
      const since = past.trail({ part }).filter(({ time }) => time > landed);
      const rebound = Math.max(0, ...since.map(({ y }) => y - RADIUS));
      return [
        ball(worlds[part].ball(0)),
        line(
          [10, LANE - 10].map((x) => ({ x, y: rebound })),
          { stroke: 'blue', width: 2 },
        ),
        text({ x: LANE / 2, y: 0 }, shown(rebound, 'u'), { colour: 'blue', bold: true, dy: -19 }),
      ];
    }),
  ],
});

const rebound = RESTITUTION ** 2 * HEIGHT;

export default defineExercise({
  kind: 'predict',
  title: 'Half the gravity',
  params,
  unit: 'u',
  answer: () => rebound,
  mistakes: [
    {
      answer: () => rebound / 2,
      say: 'It does land with half the energy, but each unit of climb now costs half as much.',
    },
    {
      answer: () => rebound * 2,
      say: 'That would be right if it left the floor as fast as before. But it lands more slowly too.',
    },
  ],
  watch,
  hints: [
    'It lands with `v² = 2gh`, and a piece that leaves at speed `w` climbs `w² / 2g`.',
    'Put `w = e × v` into the second formula. What happens to `g`?',
  ],
  explanation:
    'Gravity cancels, which leaves `e² × h`, a quarter of 80 u. The bounce takes longer and is just as high.',
});

import { defineExercise } from '#/exercises';
import { fallTime, params, surfaceGravity } from '../../lessons/falling/params.ts';
import worlds from '../../lessons/falling/worlds.demo.ts';
import { relabelled } from '../relabelled.ts';

const MARS = 3.71;

export default defineExercise({
  kind: 'rank',
  title: 'Four worlds',
  params,
  round: {
    numbers: { height: 3, gravity: MARS },
    question: (p) =>
      `The same ball is dropped from ${p.height} m on four worlds. Where does it land soonest, and where last?`,
    why: 'Look at the number above each lane. What does it measure, and how does it decide the order?',
  },
  items: { earth: 'Earth', moon: 'The Moon', jupiter: 'Jupiter', mars: 'Mars' },
  order: 'from soonest to latest',
  measure: ({ height, gravity }) => ({
    earth: fallTime(height, surfaceGravity.Earth),
    moon: fallTime(height, surfaceGravity.Moon),
    jupiter: fallTime(height, surfaceGravity.Jupiter),
    mars: fallTime(height, gravity),
  }),
  mistakes: [
    {
      puts: 'moon',
      before: 'earth',
      say: 'The Moon has no air to slow the ball, but air does little in so short a drop. Its pull is far weaker.',
    },
    {
      puts: 'earth',
      before: 'jupiter',
      say: 'The ball weighs more on Jupiter, yet it is no harder to speed up. Its mass is the same everywhere.',
    },
    {
      puts: 'mars',
      before: 'earth',
      say: 'Mars is only about half as wide as Earth, and pulls less.',
    },
    {
      puts: 'moon',
      before: 'mars',
      say: 'Both pull less than Earth, but Mars has far more mass than the Moon. Compare the numbers above their lanes.',
    },
  ],
  watch: {
    ...relabelled(worlds, [['yours', 'Mars']]),
    title: 'Four worlds',
    description:
      'The same drop on the Moon, Earth, Jupiter and Mars, each with its gravity and a stopwatch. The stronger the gravity, the sooner the ball lands.',
  },
  explanation:
    'It is the strength of gravity: the speed, in metres a second, that a falling ball gains in each second. The more it gains, the sooner it lands. Even the Moon has gravity, though it has no air.',
});

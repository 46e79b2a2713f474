import { expect, test } from 'vitest';
import { unapply } from '../../../src/draw/matrix.ts';
import { grabbables } from '../../../src/draw/grabbables.ts';
import { labelsOf, PHONE, runAt } from '../../support/throwing.ts';

const demos = import.meta.glob(
  ['../../../content/lessons/{falling,bouncing,energy,spin,collisions}/*.demo.ts', '!**/area.*'],
  { eager: true, import: 'default' },
);

/** From a corner of the stage, in pixels, at pixels a second. */
const flings = [
  [350, 5, 2500, -3000],
  [5, 225, -3000, 1500],
  [180, 230, 0, 0],
];

test.each(Object.entries(demos))('%s keeps a hard-thrown ball in sight', (_, demo) => {
  for (const [x, y, vx, vy] of flings) {
    const run = runAt(demo, { crowd: 50 }, 0.1);
    const { id, matrix } = grabbables(run.stagePicture(PHONE)).at(-1);
    const [a, b, c, d] = matrix;
    run.input((part) => part.hold(id, unapply(matrix, { x, y })));
    run.input((part) => part.release(id, unapply([a, b, c, d, 0, 0], { x: vx, y: vy })));
    for (const share of [0.01, 0.05, 0.2, 0.6, 1]) {
      run.seek(0.1 + share * run.timeline.duration);
      for (const { centre } of grabbables(run.stagePicture(PHONE))) {
        expect(Math.abs(centre.x - 180)).toBeLessThan(180);
        expect(Math.abs(centre.y - 115)).toBeLessThan(115);
      }
      expect(labelsOf(run).join()).not.toMatch(/NaN|Infinity|undefined|–/);
    }
  }
});

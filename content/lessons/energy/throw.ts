/** The one throw that every demo on this page looks at. */
import { createWorld, type World } from '#/notebook';
import type { Values } from './params.ts';

export const fallTime = ({ height, gravity }: Values) => Math.sqrt((2 * height) / gravity);

export const thrownBall = ({ height, launch }: Values) => ({
  x: 0.15 * height,
  y: 1.07 * height,
  vx: launch,
  vy: 0,
  radius: 0.07 * height,
  mass: 1,
});

/** In drop heights. */
export const CEILING = 1.2;

type Losses = Partial<Pick<Values, 'restitution' | 'bounceLoss'>>;

/** `width` is in drop heights. */
export const thrown = (p: Values, width: number, changes: Losses = {}): World =>
  // Read one by one, or the dock would name numbers that this demo does not use.
  createWorld({
    gravity: p.gravity,
    restitution: changes.restitution ?? p.restitution,
    bounceLoss: changes.bounceLoss ?? p.bounceLoss,
    width: width * p.height,
    height: CEILING * p.height,
    balls: [thrownBall(p)],
  });

/** Until the bouncing is over, within reason. */
export const bouncingTime = (p: Values) =>
  fallTime(p) * Math.min(16, 0.5 + (1 + p.restitution) / (1 - p.restitution));

/**
 * A world's working memory. Nothing in it outlives an event or a tick, so snapshots leave it out.
 * Reusing it keeps the solvers from making garbage.
 */
import type { Workspace } from '../stepped/workspace.ts';
import type { Body } from './objects.ts';

export class Motion {
  x = NaN;
  y = NaN;
  angle = NaN;
  vx = NaN;
  vy = NaN;
  spin = NaN;
}

/** A ball as another body sees it. The normal points from that body to the ball. */
export class Separation {
  x = NaN;
  y = NaN;
  vx = NaN;
  vy = NaN;
  normalX = NaN;
  normalY = NaN;
  /** From surface to surface. It is negative when they overlap. */
  gap = NaN;
  /** How far the ball is past the end of the flat face. It is negative over the face. */
  overhang = NaN;
}

/** The times between which to search. Passed as two numbers, they would be garbage at every call. */
export class Span {
  time = NaN;
  horizon = NaN;
}

export class Box {
  left = NaN;
  right = NaN;
  bottom = NaN;
  top = NaN;
}

export class Scratch {
  motion = new Motion();
  otherMotion = new Motion();
  separation = new Separation();
  span = new Span();
  /** What the grid is asked about, and the bodies that it finds. */
  box = new Box();
  found: Body[] = [];
  /** The stepped solver's, from the first tick on. */
  workspace?: Workspace;
}

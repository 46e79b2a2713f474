/**
 * Undoes perspective. A camera that looks down sees the top of a drop larger than its foot, and any
 * camera sees a ball grow as it comes nearer. Both show as a gravity that changes, and bias e.
 */
import type { Size } from '../../../draw/picture.ts';

/** How the ball's distance from the camera changes, as a share of what it is at `level` and `since`. */
export interface Perspective {
  /** A y in the picture, which stays where it is. */
  level: number;
  /** When the ball began to wander. */
  since: number;
  /** For each pixel that the ball falls. */
  tilt: number;
  /** For each second. */
  retreat: number;
}

export const retreatAt = ({ since, retreat }: Perspective, time: number): number =>
  retreat * Math.max(0, time - since);

/** How far away something is that is seen at `y`. It looks smaller by as much. */
export const depthAt = (view: Perspective, y: number, time: number): number =>
  (1 + retreatAt(view, time)) / (1 - view.tilt * (y - view.level));

/** Where a y in the picture would be with no perspective. */
export const trueY = (view: Perspective | undefined, y: number, time = -Infinity): number =>
  view ? view.level + (y - view.level) * depthAt(view, y, time) : y;

/** The inverse of `trueY`. */
export const seenY = (view: Perspective | undefined, y: number, time: number): number =>
  view
    ? view.level + (y - view.level) / (1 + view.tilt * (y - view.level) + retreatAt(view, time))
    : y;

/** A phone's focal length, as a share of its picture's longer side. */
const USUAL_LENS = 0.8;
/** The slope of a line of sight that shortens heights by 2%. */
const STEEP = 0.2;

export const isSteep = (view: Perspective | undefined, { width, height }: Size): boolean =>
  Math.abs(view?.tilt ?? 0) * USUAL_LENS * Math.max(width, height) > STEEP;

/** The geometry of ramps, pegs and boxes. The scene holds only their points, as the core does. */
import { distance } from '../../base/geometry.ts';
import type { Point } from '../../core/index.ts';
import { clamp, roundToDecimals, roundToDigits } from '../../base/number.ts';
import { cornersOf, type Bounds } from '../../draw/shapes.ts';
import type { SceneObstacle } from '../../notebook/scene/scene.ts';
import { roundedFor } from './rounding.ts';

export type ObstacleKind = 'ramp' | 'peg' | 'box';

export const kindOf = ({ points, closed }: SceneObstacle): ObstacleKind =>
  points.length === 1 ? 'peg' : closed ? 'box' : 'ramp';

/** The tilted rectangle around an obstacle's points, by its centre. */
export interface Outline extends Point {
  length: number;
  height: number;
  /** Degrees, anticlockwise. */
  tilt: number;
}

function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((degrees * Math.PI) / 180));
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

function exactOutline({ points, closed }: SceneObstacle): Outline {
  const [first] = points;
  const along = (closed ? points[1] : points.at(-1)) ?? first;
  // A ramp's tilt is taken from left to right, whichever way its points run.
  const way = !closed && along.x < first.x ? -1 : 1;
  const tilt = (Math.atan2(way * (along.y - first.y), way * (along.x - first.x)) * 180) / Math.PI;
  const level = points.map((point) => turned(point, -tilt));
  const [[left, right], [bottom, top]] = (['x', 'y'] as const).map((axis) =>
    [Math.min, Math.max].map((end) => end(...level.map((point) => point[axis]))),
  );
  const centre = turned({ x: (left + right) / 2, y: (bottom + top) / 2 }, tilt);
  return { ...centre, length: right - left, height: points.length > 2 ? top - bottom : 0, tilt };
}

const sizeOf = ({ length, height }: Outline, radius = 0) => Math.max(length, height, radius) || 1;

/** Rounded, so that it gives back what the reader typed. */
export function outlineOf(obstacle: SceneObstacle): Outline {
  const outline = exactOutline(obstacle);
  const short = (metres: number) => roundedFor(sizeOf(outline, obstacle.radius) / 10, metres);
  const { x, y, length, height, tilt } = outline;
  return {
    x: short(x),
    y: short(y),
    length: short(length),
    height: short(height),
    tilt: roundToDecimals(tilt, 2) + 0,
  };
}

/** Moves, stretches and turns an obstacle. */
export function withOutline(obstacle: SceneObstacle, changes: Partial<Outline>): SceneObstacle {
  const from = exactOutline(obstacle);
  const to = { ...from, ...changes };
  const stretch = (side: 'length' | 'height') => (from[side] ? to[side] / from[side] : 1);
  const short = (metres: number) => roundedFor(sizeOf(to, obstacle.radius) / 1e4, metres);
  const points = obstacle.points.map((point) => {
    const level = turned({ x: point.x - from.x, y: point.y - from.y }, -from.tilt);
    const out = turned({ x: level.x * stretch('length'), y: level.y * stretch('height') }, to.tilt);
    return { x: short(to.x + out.x), y: short(to.y + out.y) };
  });
  return { ...obstacle, points };
}

/** Its centre stays in `view`, so that it cannot be pushed out of reach. */
export function movedBy(obstacle: SceneObstacle, by: Point, view: Bounds): SceneObstacle {
  const { x, y } = exactOutline(obstacle);
  return withOutline(obstacle, {
    x: clamp(x + by.x, Math.min(x, view.left), Math.max(x, view.right)),
    y: clamp(y + by.y, Math.min(y, view.bottom), Math.max(y, view.top)),
  });
}

export function scaledBy(obstacle: SceneObstacle, factor: number): SceneObstacle {
  const { length, height } = exactOutline(obstacle);
  if (kindOf(obstacle) !== 'peg')
    return withOutline(obstacle, { length: length * factor, height: height * factor });
  return { ...obstacle, radius: roundToDigits((obstacle.radius ?? 0) * factor, 3) };
}

/** With more points than this it is a curve, which handles would hide and could only dent. */
const MOST_HANDLES = 12;
const isCurve = ({ points }: SceneObstacle) => points.length > MOST_HANDLES;

/** The points that can be dragged to reshape it. */
export function handlesOf(obstacle: SceneObstacle): readonly Point[] {
  return kindOf(obstacle) === 'peg' || isCurve(obstacle) ? [] : obstacle.points;
}

/** Where another ramp may join it, so that a ball rolls from one to the next. */
export function jointsOf(obstacle: SceneObstacle): readonly Point[] {
  const { points } = obstacle;
  if (kindOf(obstacle) !== 'ramp') return [];
  return isCurve(obstacle) ? [points[0], points[points.length - 1]] : points;
}

/** A ramp's point goes where it is put. A box stays square, and its far corner stays put. */
export function withHandleAt(obstacle: SceneObstacle, handle: number, to: Point): SceneObstacle {
  const { points, closed } = obstacle;
  if (!closed || points.length !== 4)
    return { ...obstacle, points: points.map((point, i) => (i === handle ? to : point)) };
  const far = points[(handle + 2) % 4];
  const diagonal = turned({ x: to.x - far.x, y: to.y - far.y }, -exactOutline(obstacle).tilt);
  const least = distance(to, far) / 50;
  return withOutline(obstacle, {
    x: (to.x + far.x) / 2,
    y: (to.y + far.y) / 2,
    length: Math.max(least, Math.abs(diagonal.x)),
    height: Math.max(least, Math.abs(diagonal.y)),
  });
}

/** How far `at` is from the obstacle's surface. Inside a box it is no distance at all. */
export function gapTo({ points, radius = 0, closed }: SceneObstacle, at: Point): number {
  let nearest = Infinity;
  let inside = false;
  points.forEach((a, i) => {
    const b = points[i + 1] ?? (closed ? points[0] : a);
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = clamp(((at.x - a.x) * dx + (at.y - a.y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
    nearest = Math.min(nearest, distance(at, { x: a.x + along * dx, y: a.y + along * dy }));
    // A ray from inside a loop crosses its edge an odd number of times.
    if (closed && a.y > at.y !== b.y > at.y && at.x < a.x + ((at.y - a.y) * dx) / dy)
      inside = !inside;
  });
  return inside ? 0 : Math.max(0, nearest - radius);
}

/** A step that suits the view: 1 cm in a box of a few metres. */
export const gridOf = ({ left, right, top }: Bounds): number =>
  10 ** Math.round(Math.log10(Math.min(right - left, top) / 400));

export function onGrid({ x, y }: Point, view: Bounds): Point {
  const grid = gridOf(view);
  const snap = (metres: number) => roundToDigits(Math.round(metres / grid) * grid) + 0;
  return { x: snap(x), y: snap(y) };
}

/** What a drag draws. With no `to`, one of a handy size, centred on `from`. */
export function drawn(kind: ObstacleKind, view: Bounds, from: Point, to?: Point): SceneObstacle {
  const unit = roundToDigits(Math.min(view.right - view.left, view.top) / 30, 1);
  if (kind === 'peg') return { points: [to ?? from], radius: roundToDigits(0.6 * unit) };
  const reach = kind === 'ramp' ? { x: 6 * unit, y: -2 * unit } : { x: 3 * unit, y: 2 * unit };
  const beside = (side: number) =>
    onGrid({ x: from.x + side * reach.x, y: from.y + side * reach.y }, view);
  const [a, b] = (to ? [from, to] : [beside(-1), beside(1)]).sort((p, q) => p.x - q.x);
  if (kind === 'ramp') return { points: [a, b], radius: roundToDigits(unit / 5) };
  const atLeast = (low: number, high: number) => Math.max(high, roundToDigits(low + unit / 5));
  const bottom = Math.min(a.y, b.y);
  const top = atLeast(bottom, Math.max(a.y, b.y));
  return { points: cornersOf({ left: a.x, right: atLeast(a.x, b.x), bottom, top }), closed: true };
}

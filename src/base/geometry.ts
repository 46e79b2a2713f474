interface Point {
  x: number;
  y: number;
}

export const DEGREE = Math.PI / 180;

/** Without `Math.hypot`, which is slow in the loops that follow a ball through a video. */
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** The difference between two angles, the short way round. */
export const shortWay = (angle: number): number => Math.atan2(Math.sin(angle), Math.cos(angle));

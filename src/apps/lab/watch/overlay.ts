/** What is drawn over the video: the track, the fitted arcs, the ball and the reader's own marks. */
import { clamp } from '../../../base/number.ts';
import type { Point } from '../../../core/index.ts';
import { pixelPicture, type Picture, type Size } from '../../../draw/picture.ts';
import { circle, dot, line, type Shape, type Style } from '../../../draw/shapes.ts';
import { flightAt, floorAt, type Ball } from './ball.ts';
import { placeAt } from './flights.ts';
import { seenY } from './perspective.ts';
import { inFrame } from './shake.ts';
import type { Clip } from './worker.ts';

/** Places are in the scene. */
export interface Overlay {
  ball?: Ball;
  /** The lab's fit: the file's time as x, and pixels above the floor as y. */
  curve: Point[];
  /** Where the reader said that the ball is, and in which frame. */
  placed: { frame: number; place: Point }[];
  /** The ends of a known length. */
  ends: Point[];
}

/** These are for a photograph, which does not follow the theme. */
const COLOURS = { track: '#ffd84a', fit: '#35e0ff', ruler: '#ff7ad9', edge: '#11151c' } as const;

/** A dark edge keeps a line in sight on any wall. */
const edged = (draw: (style: Style) => Shape, stroke: Style['stroke'], width = 2): Shape[] => [
  draw({ stroke: COLOURS.edge, width: width + 2, opacity: 0.55 }),
  draw({ stroke, width }),
];

/**
 * Pixels a second by which time is spread sideways. The arcs of a ball that bounces on the spot
 * would lie on one line, so they are drawn as a chart that slides through the ball.
 */
export function spreadOf({ flights }: Ball, { width }: Size): number {
  const spots = flights.flatMap((flight) => flight.spots);
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const travel = last.x - first.x;
  if (Math.abs(travel) > width / 4) return 0;
  return ((travel < 0 ? -0.55 : 0.55) * width) / (last.time - first.time);
}

function ballShapes(
  ball: Ball,
  curve: Point[],
  now: number,
  clip: Clip,
  onScreen: (place: Point) => Point,
  scale: number,
): Shape[] {
  const spots = ball.flights.flatMap((flight) => flight.spots);
  const spread = spreadOf(ball, clip);
  const pivot = clamp(now, spots[0].time, spots[spots.length - 1].time);
  const shownAt = ({ x, y }: Point, time: number) =>
    onScreen({ x: x + spread * (time - pivot), y: seenY(ball.perspective, y, time) });
  const arcs = curve.flatMap(({ x: time, y: height }) => {
    const flight = flightAt(ball, time);
    return flight
      ? shownAt({ x: placeAt(flight, time).x, y: floorAt(ball, time) - height }, time)
      : [];
  });
  const here = spots.find(({ time }) => time === now);
  return [
    ...(arcs.length ? edged((style) => line(arcs, style), COLOURS.fit) : []),
    ...spots.map((spot) =>
      dot(
        shownAt(spot, spot.time),
        { fill: COLOURS.track, stroke: COLOURS.edge, width: 0.7 },
        spots.length > 150 ? 1.6 : 2.6,
      ),
    ),
    ...(here
      ? edged(
          (style) => circle(shownAt(here, now), (scale * ball.diameter) / 2 + 3, style),
          COLOURS.track,
        )
      : []),
  ];
}

function cross({ x, y }: Point, colour: Style['stroke']): Shape[] {
  const arms = [
    [
      { x: x - 9, y },
      { x: x + 9, y },
    ],
    [
      { x, y: y - 9 },
      { x, y: y + 9 },
    ],
  ];
  return arms.flatMap((arm) => edged((style) => line(arm, style), colour));
}

/** `cursor` is the keyboard's pointer, in the frame. */
export function overlayPicture(
  overlay: Overlay,
  clip: Clip,
  frame: number,
  size: Size,
  cursor?: Point,
): Picture {
  const { time, pose } = clip.frames[frame];
  const scale = size.width / clip.width;
  const scaled = ({ x, y }: Point) => ({ x: x * scale, y: size.height - y * scale });
  const onScreen = (place: Point) => scaled(inFrame(place, pose));
  const ends = overlay.ends.map(onScreen);
  return pixelPicture(
    [
      ...(overlay.ball ? ballShapes(overlay.ball, overlay.curve, time, clip, onScreen, scale) : []),
      ...overlay.placed.flatMap((mark) =>
        mark.frame === frame ? cross(onScreen(mark.place), COLOURS.track) : [],
      ),
      ...(ends.length > 1 ? edged((style) => line(ends, style), COLOURS.ruler) : []),
      ...ends.flatMap((end) => cross(end, COLOURS.ruler)),
      ...(cursor ? cross(scaled(cursor), '#ffffff') : []),
    ],
    size,
  );
}

/** Shows what a list of canvas calls would draw. The shapes are in the canvas's terms: y is down. */
import type { CanvasCall } from './canvas-recorder.ts';
import { group, type Placement, type Shape } from './shapes.ts';

interface Replayed {
  drawn: Shape[];
  /** Puts shapes where the canvas would draw them after the last call. */
  inContext(shapes: Shape[]): Shape[];
}

/** `image` has its top left corner at the origin. */
export function replay(calls: CanvasCall[], image: Shape[]): Replayed {
  const saved: Placement[][] = [];
  const drawn: Shape[] = [];
  let moves: Placement[] = [];
  const inContext = (shapes: Shape[]) =>
    moves.reduceRight((inner, move) => [group(move, inner)], shapes);
  for (const [method, a, b] of calls) {
    if (method === 'save') saved.push(moves);
    else if (method === 'restore') moves = saved.pop() ?? moves;
    else if (method === 'translate') moves = [...moves, { x: a, y: b }];
    else if (method === 'rotate') moves = [...moves, { angle: a }];
    else if (method === 'scale') moves = [...moves, { scaleX: a, scaleY: b }];
    else if (method === 'drawImage') drawn.push(...inContext([group({ x: a, y: b }, image)]));
  }
  return { drawn, inContext };
}

/** Artwork as an image `size` pixels square. */
export const imageOf = (artwork: Shape[], size: number): Shape[] => [
  group({ x: size / 2, y: size / 2, scaleX: size / 20, scaleY: -size / 20 }, artwork),
];

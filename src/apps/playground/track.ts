/** Lays a curved ramp piece by piece, as one lays a toy railway. */
import type { Point } from '../../core/index.ts';

/** A bend turns left by its degrees, or right if they are negative. */
type Leg = { straight: number } | { radius: number; degrees: number };

const radians = (degrees: number) => (degrees * Math.PI) / 180;

/**
 * `heading` is in degrees, anticlockwise from the x axis. A bend is a chain of chords that each turn
 * by at most `corner` degrees, since a rolling ball loses a little speed at every corner.
 */
export function track(start: Point, heading: number, legs: Leg[], corner = 3): Point[] {
  const points = [start];
  const goOn = (length: number, degrees: number) => {
    const { x, y } = points[points.length - 1];
    const angle = radians(degrees);
    points.push({ x: x + length * Math.cos(angle), y: y + length * Math.sin(angle) });
  };
  for (const leg of legs) {
    if ('straight' in leg) {
      goOn(leg.straight, heading);
      continue;
    }
    const chords = Math.ceil(Math.abs(leg.degrees) / corner);
    const turn = leg.degrees / chords;
    for (let chord = 0; chord < chords; chord++, heading += turn)
      goOn(2 * leg.radius * Math.sin(radians(Math.abs(turn) / 2)), heading + turn / 2);
  }
  return points;
}

/** The places where the ball may be in each frame, once the reader has had their say. */
import { distance } from '../../../base/geometry.ts';
import type { Point } from '../../../core/index.ts';
import type { Size } from '../../../draw/picture.ts';
import { WAYS, type Patch } from './patches.ts';
import type { Sighting } from './survey.ts';

/** A patch at its time. One that the reader placed has no looks to go by. */
export interface Spot extends Patch {
  time: number;
  frame: number;
  placed?: boolean;
}

/** The reader's word on one frame: the ball is at `place` in the scene, or is not to be used. */
export interface Correction {
  frame: number;
  place?: Point;
}

/** A touch on a patch means that patch, however it was found. The nearest comes first. */
function touchedAmong(spots: Spot[], place: Point): Spot[] {
  const near = spots
    .filter((spot) => distance(spot, place) < Math.max(6, 1.3 * spot.radius))
    .sort((a, b) => distance(a, place) - distance(b, place));
  return near.filter((spot) => distance(spot, near[0]) < Math.max(spot.radius, near[0].radius));
}

/** `touches` has one spot for each frame in which the reader placed the ball, in order. */
export function correctedSpots(
  sightings: Sighting[],
  corrections: Correction[],
  { width, height }: Size,
) {
  const frames: Spot[][] = sightings.map(({ time, patches }, frame) =>
    patches.filter(({ clipped }) => !clipped).map((patch) => ({ ...patch, time, frame })),
  );
  const looks = { radius: Math.max(width, height) / 100, stretch: 1, contrast: 40, shade: 0 };
  const touches: Spot[] = [];
  // Only the last word on each frame counts.
  for (const { frame, place } of new Map(corrections.map((each) => [each.frame, each])).values()) {
    frames[frame] = place ? touchedAmong(frames[frame], place) : [];
    if (!place) continue;
    const { time } = sightings[frame];
    if (!frames[frame].length)
      frames[frame].push({
        ...looks,
        ...place,
        time,
        frame,
        clipped: false,
        ways: [...WAYS],
        placed: true,
      });
    touches.push(frames[frame][0]);
  }
  return { frames, touches: touches.sort((a, b) => a.frame - b.frame) };
}

/** A drop as a pinhole camera sees it, for Watch's search. No picture is drawn. */
import { WAYS } from '../../src/apps/lab/watch/patches.ts';
import { dice } from './dice.ts';

const SIZE = { width: 360, height: 640 };
const FOCAL_LENGTH = 540;
const RADIUS = 0.033;

/**
 * The camera is `eye` metres up and `away` metres back, and aims at the middle of the drop. The ball
 * goes away from it at `retreat` m/s once it has landed. `drag` is in 1/m, and `noise` in pixels.
 */
export function seenDrop(given = {}) {
  const { e = 0.75, metres = 1, eye = metres / 2, away = 2, retreat = 0, drag = 0 } = given;
  const { noise = 0.15, seed = 1, from = 0, seconds = 3 } = given;
  const { normal } = dice(seed);
  const pitch = Math.atan2(eye - metres / 2, away);

  function project(height, further = 0) {
    const [up, back] = [height - eye, away + further];
    const scale = FOCAL_LENGTH / (back * Math.cos(pitch) - up * Math.sin(pitch));
    return {
      x: SIZE.width / 2 + 0.1 * scale,
      y: SIZE.height / 2 - (up * Math.cos(pitch) + back * Math.sin(pitch)) * scale,
      radius: RADIUS * scale,
    };
  }

  const [sightings, steps] = [[], 1000];
  const tick = 1 / 30 / steps;
  let [height, speed, further, hasLanded] = [metres, 0, 0, false];
  for (let frame = 0; frame < 30 * seconds; frame++) {
    const { x, y, radius } = project(height + RADIUS, further);
    const looks = { radius, stretch: 1, contrast: 60, shade: 0, clipped: false, ways: [...WAYS] };
    const patch = { ...looks, x: x + noise * normal(), y: y + noise * normal() };
    if (frame >= 30 * from) sightings.push({ time: frame / 30, patches: [patch] });
    for (let step = 0; step < steps; step++) {
      speed -= (9.81 + drag * speed * Math.abs(speed)) * tick;
      height += speed * tick;
      if (hasLanded) further += retreat * tick;
      if (height < 0 && speed < 0) [speed, hasLanded] = [-e * speed, true];
    }
  }
  return { sightings, size: SIZE, project };
}

/** Takes a hand-held camera's small slides and turns out of its frames. */
import { median } from '../../../base/series.ts';
import type { Point } from '../../../core/index.ts';
import { invert, square, times } from '../fit/linear.ts';
import { blankLike, gainsOver, type Frame } from './frame.ts';

/** How far the scene has slid in a frame, and turned about its top left corner, in radians. */
export interface Pose extends Point {
  turn: number;
}

export const STILL: Pose = { x: 0, y: 0, turn: 0 };

/** Where a point of the scene is in a frame. */
export const inFrame = ({ x, y }: Point, pose: Pose): Point => ({
  x: x + pose.x - pose.turn * y,
  y: y + pose.y + pose.turn * x,
});

export const inScene = ({ x, y }: Point, pose: Pose): Point =>
  inFrame({ x: x - pose.x, y: y - pose.y }, { ...STILL, turn: -pose.turn });

/** A frame's green, averaged over squares of `scale` pixels. */
interface Level {
  scale: number;
  width: number;
  height: number;
  values: Float32Array;
}

/** The coarsest finds a large slide roughly, and each finer one improves on it. */
const LEVELS = 4;
const CELLS = 14;
/** Brightness levels a pixel: less than this is noise or a gentle shading. */
const LEAST_SLOPE = 1.5;
const LEAST_LANDMARKS = 10;

function pyramidOf({ width, height, data }: Frame): Level[] {
  const levels: Level[] = [];
  for (let scale = 2; levels.length < LEVELS; scale *= 2) {
    const finer = levels.at(-1);
    const [source, step, row, offset] = finer
      ? [finer.values, 1, finer.width, 0]
      : [data, 4, 4 * width, 1];
    const [across, down] = [Math.floor(width / scale), Math.floor(height / scale)];
    const values = new Float32Array(across * down);
    for (let y = 0; y < down; y++)
      for (let x = 0; x < across; x++) {
        const at = 2 * (y * row + x * step) + offset;
        values[y * across + x] =
          (source[at] + source[at + step] + source[at + row] + source[at + row + step]) / 4;
      }
    levels.push({ scale, width: across, height: down, values });
  }
  return levels.reverse().map(edgesOnly);
}

/** Takes away each value's surroundings. Soft shadows move by themselves, and this all but hides them. */
function edgesOnly(level: Level): Level {
  const { width, height, values } = level;
  const edges = new Float32Array(values.length);
  for (let y = 0; y < height; y++) {
    const [above, row, below] = [Math.max(0, y - 2), y, Math.min(height - 1, y + 2)].map(
      (each) => each * width,
    );
    for (let x = 0; x < width; x++) {
      const beside = values[row + Math.max(0, x - 2)] + values[row + Math.min(width - 1, x + 2)];
      edges[row + x] = values[row + x] - (beside + values[above + x] + values[below + x]) / 4;
    }
  }
  return { ...level, values: edges };
}

/** A place in the scene with an edge in it. Slopes are in brightness a pixel of the frame. */
interface Landmark extends Point {
  value: number;
  slopeX: number;
  slopeY: number;
}

/** The sharpest edge each way in each cell of a grid, so that no one object has many votes. */
function landmarksOf({ scale, width, height, values }: Level): Landmark[] {
  const best = new Map<number, { slope: number; landmark: Landmark }>();
  for (let y = 2; y < height - 2; y++)
    for (let x = 2; x < width - 2; x++) {
      const at = y * width + x;
      const across = (values[at + 1] - values[at - 1]) / 2;
      const down = (values[at + width] - values[at - width]) / 2;
      const slope = Math.max(Math.abs(across), Math.abs(down));
      if (slope < LEAST_SLOPE) continue;
      const cell = Math.floor((y * CELLS) / height) * CELLS + Math.floor((x * CELLS) / width);
      const key = 2 * cell + +(Math.abs(across) > Math.abs(down));
      if (slope <= (best.get(key)?.slope ?? 0)) continue;
      const place = { x: (x + 0.5) * scale, y: (y + 0.5) * scale };
      const landmark = {
        ...place,
        value: values[at],
        slopeX: across / scale,
        slopeY: down / scale,
      };
      best.set(key, { slope, landmark });
    }
  return [...best.values()].map(({ landmark }) => landmark);
}

/** How many pixels across its edge a landmark seems to be out of place, or NaN if out of sight. */
function slipOf(landmark: Landmark, level: Level, pose: Pose, gain: number): number {
  const { scale, width, height, values } = level;
  const place = inFrame(landmark, pose);
  const [x, y] = [place.x / scale - 0.5, place.y / scale - 0.5];
  if (!(x >= 0 && y >= 0 && x < width - 1 && y < height - 1)) return NaN;
  const [at, right, below] = [(y | 0) * width + (x | 0), x % 1, y % 1];
  const value =
    (1 - below) * ((1 - right) * values[at] + right * values[at + 1]) +
    below * ((1 - right) * values[at + width] + right * values[at + width + 1]);
  return (landmark.value - value / gain) / Math.hypot(landmark.slopeX, landmark.slopeY);
}

/** One step of Lucas and Kanade's method, in which landmarks that disagree count for little. */
function improve(
  pose: Pose,
  landmarks: Landmark[],
  level: Level,
  gain: number,
  stiffness: number[],
): Pose {
  const size = level.scale * Math.max(level.width, level.height);
  const [middleX, middleY] = [(level.scale * level.width) / 2, (level.scale * level.height) / 2];
  const slips = landmarks.map((landmark) => slipOf(landmark, level, pose, gain));
  const usual = Math.max(0.1, median(slips.filter(Number.isFinite).map(Math.abs)) || 0);
  const normal = square(3, (i, j) => (i === j ? stiffness[i] : 0));
  const pull = [0, 0, 0];
  landmarks.forEach(({ x, y, slopeX, slopeY }, k) => {
    if (Number.isNaN(slips[k])) return;
    const steepness = Math.hypot(slopeX, slopeY);
    const [across, down] = [slopeX / steepness, slopeY / steepness];
    const slopes = [across, down, (down * (x - middleX) - across * (y - middleY)) / size];
    const trust = Math.min(1, ((steepness * level.scale) / (3 * LEAST_SLOPE)) ** 2);
    const weight = trust / (1 + (slips[k] / (2 * usual)) ** 2) ** 2;
    for (let i = 0; i < 3; i++) {
      pull[i] += weight * slopes[i] * slips[k];
      for (let j = 0; j < 3; j++) normal[i][j] += weight * slopes[i] * slopes[j];
    }
  });
  const [x, y, sweep] = times(invert(normal).inverse, pull);
  const turn = sweep / size;
  return { x: pose.x + x + turn * middleY, y: pose.y + y - turn * middleX, turn: pose.turn + turn };
}

/** A landmark that is lost or out of sight counts as one pixel out. */
const capped = (slip: number) => (Math.abs(slip) < 1 ? Math.abs(slip) : 1);

/** Returns a function that finds a frame's pose against this reference, from a guess at it. */
export function poseFinder(reference: Frame): (frame: Frame, guess: Pose) => Pose {
  const landmarks = pyramidOf(reference).map(landmarksOf);
  const finest = landmarks[LEVELS - 1];
  // A slide along the only edge there is, such as the floor's, cannot be told, so none is allowed.
  const sharp = finest.filter(({ slopeX, slopeY }) => Math.hypot(slopeX, slopeY) > LEAST_SLOPE);
  const upright = sharp.filter(({ slopeX, slopeY }) => Math.abs(slopeX) > Math.abs(slopeY)).length;
  const stiffness = [
    ...[upright, sharp.length - upright].map((count) => (count < 4 ? 1e9 : 1)),
    0.1,
  ];
  return (frame, guess) => {
    if (sharp.length < LEAST_LANDMARKS) return STILL;
    const levels = pyramidOf(frame);
    const gain = gainsOver(reference, frame)[1];
    const misfit = (pose: Pose) =>
      finest.reduce(
        (total, mark) => total + capped(slipOf(mark, levels[LEVELS - 1], pose, gain)),
        0,
      ) / finest.length;
    function refine(pose: Pose, coarsest: number) {
      for (let k = coarsest; k < LEVELS; k++)
        for (let step = 0; step < 4 && landmarks[k].length >= LEAST_LANDMARKS; step++)
          pose = improve(pose, landmarks[k], levels[k], gain, stiffness);
      return pose;
    }
    // A person walking by can lead the coarse levels astray, so a bolder pose must be clearly better.
    const poses = [STILL, refine(STILL, LEVELS - 1), refine(guess, LEVELS - 2), refine(guess, 0)];
    const leap = ({ x, y }: Pose) =>
      Math.min(20, Math.hypot(x, y), Math.hypot(x - guess.x, y - guess.y));
    const cost = (pose: Pose) => misfit(pose) + 0.01 * leap(pose);
    return poses.reduce((best, pose) => (cost(pose) < cost(best) - 0.05 ? pose : best));
  };
}

const EVEN_BYTES = 0x00ff00ff;
const HALVES = 0x00800080;

/** Goes `share` 256ths of the way from one pixel to another, two of its four bytes at a time. */
function blend(a: number, b: number, share: number): number {
  const rest = 256 - share;
  const even = Math.imul(a & EVEN_BYTES, rest) + Math.imul(b & EVEN_BYTES, share) + HALVES;
  const odd =
    Math.imul((a >> 8) & EVEN_BYTES, rest) + Math.imul((b >> 8) & EVEN_BYTES, share) + HALVES;
  return ((even >> 8) & EVEN_BYTES) | (odd & ~EVEN_BYTES);
}

/** The frame as it would be if the camera had not moved. */
export function steadied(frame: Frame, pose: Pose): Frame {
  if (pose === STILL) return frame;
  const { width, height } = frame;
  const { x: slideX, y: slideY, turn } = pose;
  const result = blankLike(frame);
  const [source, target] = [frame, result].map(({ data }) => new Int32Array(data.buffer));
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const fromX = x + slideX - turn * y;
      const fromY = y + slideY + turn * x;
      if (!(fromX >= 0 && fromY >= 0 && fromX < width - 1 && fromY < height - 1)) continue;
      const at = (fromY | 0) * width + (fromX | 0);
      const right = (256 * fromX) & 255;
      const upper = blend(source[at], source[at + 1], right);
      const lower = blend(source[at + width], source[at + width + 1], right);
      target[y * width + x] = blend(upper, lower, (256 * fromY) & 255);
    }
  return result;
}

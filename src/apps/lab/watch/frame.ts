/** A video's frame, made small, and what can be told from pixels alone. */
import { median } from '../../../base/series.ts';
import type { Size } from '../../../draw/picture.ts';

export interface Frame {
  width: number;
  height: number;
  /** Red, green, blue and opacity, row by row. A clear pixel is outside what the camera saw. */
  data: Uint8ClampedArray;
}

/** Frames are shrunk until their longer side is this, which leaves a marble a few pixels wide. */
export const LONGEST_SIDE = 640;

export const blankLike = ({ width, height }: Size): Frame => ({
  width,
  height,
  data: new Uint8ClampedArray(4 * width * height),
});

/** Where in `data` about a thousand pixels are, spread over the frame. */
export function scatteredPixels({ width, height }: Frame): number[] {
  const step = Math.max(2, Math.round(Math.sqrt((width * height) / 1000)));
  const places = [];
  for (let y = step >> 1; y < height; y += step)
    for (let x = (y * 7) % step; x < width; x += step) places.push(4 * (y * width + x));
  return places;
}

/** How much brighter each colour is than in the reference, as the exposure drifts or lamps flicker. */
export function gainsOver(reference: Frame, { data }: Frame): number[] {
  const places = scatteredPixels(reference).filter((at) => data[at + 3]);
  return [0, 1, 2].map(
    (colour) =>
      median(places.map((at) => (data[at + colour] + 1) / (reference.data[at + colour] + 1))) || 1,
  );
}

/** Each pixel's colour when it is of middling brightness: the scene without what moves through it. */
export function medianFrame(frames: Frame[]): Frame {
  const result = blankLike(frames[0]);
  const layers = frames.map(({ data }) => data);
  const undo = Float32Array.from(
    frames.flatMap((frame) => gainsOver(frames[frames.length >> 1], frame)),
    (gain) => 1 / gain,
  );
  // A brightness and its layer's number are packed into one integer, to be sorted together.
  const sorted = new Int32Array(frames.length);
  for (let at = 0; at < result.data.length; at += 4) {
    let count = 0;
    for (let k = 0; k < layers.length; k++) {
      const layer = layers[k];
      if (!layer[at + 3]) continue;
      const key = (((layer[at] + layer[at + 1] + layer[at + 2]) * undo[3 * k + 1]) << 8) | k;
      let place = count++;
      for (; place && sorted[place - 1] > key; place--) sorted[place] = sorted[place - 1];
      sorted[place] = key;
    }
    if (!count) continue;
    // The middle three are averaged where there are plenty, for less noise.
    const reach = count > 8 ? 1 : 0;
    for (let colour = 0; colour < 3; colour++) {
      let total = 0;
      for (let place = (count >> 1) - reach; place <= (count >> 1) + reach; place++) {
        const k = sorted[place] & 255;
        total += layers[k][at + colour] * undo[3 * k + colour];
      }
      result.data[at + colour] = total / (2 * reach + 1);
    }
    result.data[at + 3] = 255;
  }
  return result;
}

/** The largest difference, in any colour, between a pixel's neighbours on opposite sides. */
export function steepnessAt({ width, data }: Frame, pixel: number): number {
  let most = 0;
  for (let at = 4 * pixel; at < 4 * pixel + 3; at++) {
    const across = Math.abs(data[at + 4] - data[at - 4]);
    const down = Math.abs(data[at + 4 * width] - data[at - 4 * width]);
    most = Math.max(most, across, down);
  }
  return most;
}

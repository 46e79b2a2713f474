/** Which pixels of a frame differ from the empty scene, in groups that touch. */
import { median } from '../../../base/series.ts';
import { gainsOver, scatteredPixels, steepnessAt, type Frame } from './frame.ts';

const LEAST_AREA = 5;
/** Compression leaves errors of a few levels even where there is no noise. */
export const LEAST_CHANGE = 5;
/** A shadow leaves at least this much of the light. Anything darker is a dark thing. */
const DEEPEST_SHADE = 0.4;

/** The difference that a little shake or compression makes, at each edge in the scene. */
function edgeAllowance(scene: Frame): Uint8Array {
  const { width, height } = scene;
  // The outermost pixels lack neighbours, so they are allowed anything.
  const allowance = new Uint8Array(width * height).fill(255);
  for (let y = 1; y < height - 1; y++)
    for (let pixel = y * width + 1; pixel < (y + 1) * width - 1; pixel++)
      allowance[pixel] = 0.3 * steepnessAt(scene, pixel);
  return allowance;
}

/** `change` and `isShade` are for each pixel of the frame that `changesIn` was last given. */
export function changeFinder(scene: Frame) {
  const { width, height } = scene;
  const pixels = width * height;
  const allowance = edgeAllowance(scene);
  const probes = scatteredPixels(scene).filter(
    (at) => at > 4 * (width + 1) && at < 4 * (pixels - width - 1),
  );
  /** Frame less scene, for each colour. */
  const differences = new Int16Array(4 * pixels);
  const change = new Float32Array(pixels);
  const isShade = new Uint8Array(pixels);
  /** 1 for each pixel that is yet to be put in a group. */
  const waiting = new Uint8Array(pixels);
  const queue = new Int32Array(pixels);
  const row = 4 * width;

  /** Fills in `differences`, and puts each pixel's own largest in `change`. */
  function subtractScene(frame: Frame) {
    const { data } = frame;
    const empty = scene.data;
    const [reds, greens, blues] = gainsOver(scene, frame).map((gain) =>
      Int16Array.from({ length: 256 }, (_, level) => Math.round(level / gain)),
    );
    for (let at = 0; at < data.length; at += 4) {
      const seen = data[at + 3] & empty[at + 3] & 1;
      const red = (differences[at] = seen * (reds[data[at]] - empty[at]));
      const green = (differences[at + 1] = seen * (greens[data[at + 1]] - empty[at + 1]));
      const blue = (differences[at + 2] = seen * (blues[data[at + 2]] - empty[at + 2]));
      change[at >> 2] = Math.max(Math.abs(red), Math.abs(green), Math.abs(blue));
    }
  }

  const alongRow = (at: number) => differences[at - 4] + differences[at] + differences[at + 4];
  /** The mean difference over nine pixels, which has a third of the noise of one. */
  const smoothed = (at: number) => (alongRow(at - row) + alongRow(at) + alongRow(at + row)) / 9;
  const sizeAt = (at: number) =>
    Math.max(Math.abs(smoothed(at)), Math.abs(smoothed(at + 1)), Math.abs(smoothed(at + 2)));

  /** Whether a change of colour is the scene's own colour there, dimmed. */
  function looksShaded(at: number, red: number, green: number, blue: number): boolean {
    const { data } = scene;
    const brightness = data[at] ** 2 + data[at + 1] ** 2 + data[at + 2] ** 2 + 1;
    const share = (red * data[at] + green * data[at + 1] + blue * data[at + 2]) / brightness;
    const size = red * red + green * green + blue * blue;
    const unexplained = size - share * share * brightness;
    return share < 0 && share > DEEPEST_SHADE - 1 && unexplained < 9 + 0.04 * size;
  }

  /** Smooths `change` and clears what is only noise, fills in `isShade`, and lists what is left. */
  function markChanges(): Int32Array {
    const threshold = Math.max(LEAST_CHANGE, 3.5 * median(probes.map(sizeAt)));
    let count = 0;
    for (let pixel = 0; pixel < pixels; pixel++) {
      const least = threshold + allowance[pixel];
      // Nearly every pixel is passed over on its own difference, without the cost of smoothing.
      const mayHaveChanged = change[pixel] > least;
      change[pixel] = 0;
      if (!mayHaveChanged) continue;
      const red = smoothed(4 * pixel);
      const green = smoothed(4 * pixel + 1);
      const blue = smoothed(4 * pixel + 2);
      const size = Math.max(Math.abs(red), Math.abs(green), Math.abs(blue));
      if (size <= least) continue;
      change[pixel] = size;
      isShade[pixel] = +looksShaded(4 * pixel, red, green, blue);
      queue[count++] = pixel;
    }
    return queue.slice(0, count);
  }

  /** Splits pixels into groups that touch. */
  function groupsOf(members: Int32Array): Int32Array[] {
    for (let k = 0; k < members.length; k++) waiting[members[k]] = 1;
    const groups = [];
    let count = 0;
    function take(pixel: number) {
      if (!waiting[pixel]) return;
      waiting[pixel] = 0;
      queue[count++] = pixel;
    }
    for (let start = 0; start < members.length; start++) {
      count = 0;
      take(members[start]);
      for (let k = 0; k < count; k++) {
        take(queue[k] - 1);
        take(queue[k] + 1);
        take(queue[k] - width);
        take(queue[k] + width);
      }
      if (count >= LEAST_AREA) groups.push(queue.slice(0, count));
    }
    return groups;
  }

  function peakOf(group: Int32Array): number {
    let peak = 0;
    for (let k = 0; k < group.length; k++) peak = Math.max(peak, change[group[k]]);
    return peak;
  }

  function changesIn(frame: Frame): Int32Array[] {
    subtractScene(frame);
    return groupsOf(markChanges());
  }

  return { change, isShade, changesIn, groupsOf, peakOf };
}

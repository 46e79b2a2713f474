/** What is asked of a list of numbers. */

export const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);

export const mean = (values: number[]): number => sum(values) / values.length;

/** Of an even number of values, the higher of the middle two. Of none, NaN. */
export const median = (values: number[]): number =>
  new Float64Array(values).sort()[values.length >> 1] ?? NaN;

/** NaN is passed over. */
export function extentOf(values: Iterable<number>): [low: number, high: number] {
  let [low, high] = [Infinity, -Infinity];
  for (const value of values) {
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return [low, high];
}

export const stepsOf = (values: number[]): number[] =>
  values.slice(1).map((value, i) => value - values[i]);

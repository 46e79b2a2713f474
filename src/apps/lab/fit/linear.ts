/** The little linear algebra that least squares needs. */
import { sum } from '../../../base/series.ts';

export type NumberGrid = number[][];

export const dot = (a: number[], b: number[]): number => sum(a.map((value, i) => value * b[i]));

export const times = (matrix: NumberGrid, vector: number[]): number[] =>
  matrix.map((row) => dot(row, vector));

export const square = (size: number, entry: (i: number, j: number) => number): NumberGrid =>
  Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => entry(i, j)));

export const identity = (size: number): NumberGrid => square(size, (i, j) => +(i === j));

/** Gauss–Jordan elimination in place. A positive definite matrix needs no exchange of rows. */
export function invert(matrix: NumberGrid): { inverse: NumberGrid; logDeterminant: number } {
  const inverse = matrix.map((row) => [...row]);
  let logDeterminant = 0;
  inverse.forEach((pivotRow, k) => {
    const pivot = pivotRow[k];
    logDeterminant += Math.log(pivot);
    pivotRow[k] = 1;
    for (let j = 0; j < pivotRow.length; j++) pivotRow[j] /= pivot;
    for (const row of inverse) {
      if (row === pivotRow) continue;
      const factor = row[k];
      row[k] = 0;
      for (let j = 0; j < row.length; j++) row[j] -= factor * pivotRow[j];
    }
  });
  return { inverse, logDeterminant };
}

/** The covariance of results, from that of their inputs and each result's slope to each input. */
export function propagate(slopes: NumberGrid, covariance: NumberGrid): NumberGrid {
  const halves = slopes.map((row) => times(covariance, row));
  return square(slopes.length, (i, j) => dot(halves[i], slopes[j]));
}

/** Where a function that falls from `low` to `high` passes zero. */
export function rootOf(falling: (x: number) => number, low: number, high: number): number {
  for (let i = 0; i < 52; i++) {
    const middle = (low + high) / 2;
    if (falling(middle) > 0) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** One step of least squares, for samples that each depend on only a few of the unknowns. */
export class NormalEquations {
  readonly #normal: NumberGrid;
  readonly #pull: number[];

  constructor(size: number) {
    this.#normal = square(size, () => 0);
    this.#pull = this.#normal.map(() => 0);
  }

  add(unknowns: number[], slopes: number[], residual: number): void {
    for (let i = 0; i < unknowns.length; i++) {
      const row = this.#normal[unknowns[i]];
      this.#pull[unknowns[i]] += slopes[i] * residual;
      for (let j = 0; j < unknowns.length; j++) row[unknowns[j]] += slopes[i] * slopes[j];
    }
  }

  /** The covariance is for noise of variance 1. */
  solve(): { step: number[]; covariance: NumberGrid } {
    const covariance = invert(this.#normal).inverse;
    return { step: times(covariance, this.#pull), covariance };
  }
}

import { sum } from '../../../base/series.ts';

/** A measured value. The truth lies within `margin` of it 95 times in 100. */
export interface Estimate {
  value: number;
  /** Missing where the data has nothing to judge its own scatter by. */
  margin?: number;
}

const FEW_DEGREES = [12.706, 4.303, 3.182, 2.776];

/** Student's t: how many standard errors make a 95% margin. Past the table, a series in 1/n. */
export function studentT(degrees: number): number {
  const n = Math.max(1, Math.floor(degrees));
  return FEW_DEGREES[n - 1] ?? 1.96 + 2.372 / n + 2.823 / n ** 2 + 2.556 / n ** 3 + 1.59 / n ** 4;
}

/** The χ² that chance alone passes once in 100 times, by the cube-root approximation. */
export function chiSquaredLimit(degrees: number): number {
  const spread = 2 / (9 * degrees);
  return degrees * (1 - spread + 2.326 * Math.sqrt(spread)) ** 3;
}

/**
 * How many residuals in a row count as one independent measurement. Noise averages away
 * within a block of them; a pattern that the model has missed does not.
 */
export function clumping(residuals: number[], wantedBlocks: number): number {
  const size = Math.floor(residuals.length / wantedBlocks);
  const variance = sum(residuals.map((residual) => residual ** 2)) / residuals.length;
  if (size < 2 || !variance) return 1;
  const blocks = Math.floor(residuals.length / size);
  let chiSquared = 0;
  for (let i = 0; i < blocks; i++)
    chiSquared += sum(residuals.slice(i * size, (i + 1) * size)) ** 2 / (size * variance);
  // The fit has already absorbed about half of any pattern, so what is left counts double.
  return chiSquared > chiSquaredLimit(blocks) / 1.2 ? (2 * chiSquared) / blocks : 1;
}

/**
 * One restitution from those of several bounces. They disagree for two reasons: errors of
 * reading, which neighbouring bounces share, and the ball itself, which never bounces quite
 * the same way twice. Large bounces are read best, so they count most.
 */
import { sum } from '../../../base/series.ts';
import { dot, identity, invert, times, type NumberGrid } from './linear.ts';
import { chiSquaredLimit, studentT, type Estimate } from './statistics.ts';

/** The covariance of the bounces of each drop. Drops share no errors, so the cost is linear in them. */
export type Blocks = NumberGrid[];

interface Pooled extends Required<Estimate> {
  /** The bounces differ by more than errors of reading explain. */
  differ: boolean;
}

function apply(blocks: Blocks, vector: number[]): number[] {
  let at = 0;
  return blocks.flatMap((block) => times(block, vector.slice(at, (at += block.length))));
}

export const diagonalOf = (blocks: Blocks): number[] =>
  blocks.flatMap((block) => block.map((row, k) => row[k]));

/** Generalised least squares for a constant. */
function average(values: number[], covariance: Blocks) {
  const inverted = covariance.map(invert);
  const inverse = inverted.map((block) => block.inverse);
  const shares = inverse.flatMap((block) => block.map(sum));
  const information = sum(shares);
  const weights = shares.map((share) => share / information);
  const value = dot(weights, values);
  const misses = values.map((each) => each - value);
  const chiSquared = Math.max(0, dot(misses, apply(inverse, misses)));
  // The restricted likelihood, as −2 log, when the covariance is known but for a factor.
  const surprise =
    (values.length - 1) * Math.log(chiSquared) +
    sum(inverted.map(({ logDeterminant }) => logDeterminant)) +
    Math.log(information);
  return { value, weights, variance: 1 / information, chiSquared, surprise, misses, inverse };
}

/**
 * For when the errors of reading are known, from `degrees` spare samples. The margin is for the
 * average of these very bounces, so a ball that varies does not widen it.
 */
export function poolWithKnownErrors(
  values: number[],
  errors: Blocks,
  degrees: number,
  speeds: number[],
): Pooled {
  const { value, variance, chiSquared } = average(values, errors);
  const spare = values.length - 1;
  if (!spare || chiSquared < chiSquaredLimit(spare))
    return { value, margin: studentT(degrees) * Math.sqrt(variance), differ: false };
  // DerSimonian and Laird's estimate of the ball's own variance keeps blurred bounces from counting.
  const reading = diagonalOf(errors);
  const sharpness = reading.map((error) => 1 / error);
  const total = sum(sharpness);
  const own = (chiSquared - spare) / (total - dot(sharpness, sharpness) / total);
  const shares = speeds.map((speed, k) => speed / (reading[k] + own));
  const weights = shares.map((share) => share / sum(shares));
  const margin = studentT(degrees) * Math.sqrt(dot(weights, apply(errors, weights)));
  return { value: dot(weights, values), margin, differ: true };
}

/** For a list, which shows the pattern of its errors but not their size. */
export function poolByScatter(values: number[], pattern: Blocks): Estimate {
  const spare = values.length - 1;
  const reading = average(values, pattern);
  if (!spare) return { value: reading.value };
  const ball = average(
    values,
    values.map(() => identity(1)),
  );
  // A short list can barely tell the two causes apart, so each counts by its likelihood,
  // from odds of four to one on the ball, which gives the wider margin.
  const readingShare = 1 / (1 + 4 * Math.exp((reading.surprise - ball.surprise) / 2)) || 0;
  const variance =
    readingShare * reading.chiSquared * reading.variance +
    (1 - readingShare) * ball.chiSquared * dot(reading.weights, reading.weights);
  return { value: reading.value, margin: studentT(spare) * Math.sqrt(variance / spare) };
}

/** The best straight line through the bounces' e against `xs`, with errors judged by its scatter. */
export function trendOf(values: number[], xs: number[], pattern: Blocks) {
  const [y, x] = [average(values, pattern), average(xs, pattern)];
  const slope = dot(x.misses, apply(x.inverse, y.misses)) / x.chiSquared;
  const chiSquared = Math.max(0, y.chiSquared - slope ** 2 * x.chiSquared);
  const scatter = chiSquared / (values.length - 2);
  return {
    slope,
    slopeError: Math.sqrt(scatter / x.chiSquared),
    atZero: y.value - slope * x.value,
    atZeroError: Math.sqrt(scatter * (y.variance + x.value ** 2 / x.chiSquared)),
    chiSquared,
  };
}

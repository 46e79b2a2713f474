/**
 * Motion between events. With constant acceleration a and drag k, v′ = a − kv, so after a time t
 *
 *   v = v₀ + (a − kv₀)·s     where s = (1 − e^−kt) / k, which is t without drag
 *   x = x₀ + v₀·s + a·q      where q = (t − s) / k, which is t²/2 without drag
 *
 * Drag slows spin at the same rate, so a rolling ball goes on rolling. A body that feels no drag
 * follows the same forms with a = kv₀.
 */
import { MOST_SEARCH_ROUNDS, SERIES_BELOW } from '../tuning.ts';

/** s above. */
export const velocityFactor = (t: number, drag: number): number =>
  drag === 0 ? t : -Math.expm1(-drag * t) / drag;

/** q above. */
export const accelerationFactor = (t: number, drag: number): number =>
  drag === 0 ? (t * t) / 2 : accelerationFactorInDrag(t, drag);

/** The closed form cancels to noise for small kt, where the series takes over. */
function accelerationFactorInDrag(t: number, drag: number): number {
  const u = drag * t;
  if (u > SERIES_BELOW) return (t - velocityFactor(t, drag)) / drag;
  return t * t * (1 / 2 - u * (1 / 6 - u * (1 / 24 - u * (1 / 120 - u * (1 / 720 - u / 5040)))));
}

/** When gap + vt + at²/2 first falls to zero. Neither branch subtracts near-equal numbers. */
export function firstRoot(gap: number, v: number, a: number): number {
  const discriminant = v * v - 2 * a * gap;
  if (v < 0) return discriminant < 0 ? Infinity : (2 * gap) / (Math.sqrt(discriminant) - v);
  return a < 0 ? (v + Math.sqrt(discriminant)) / -a : Infinity;
}

/** How long a gap that opens at speed v and acceleration a takes to close. */
export function timeToClose(gap: number, v: number, a: number, drag: number): number {
  if (gap < 0) gap = 0;
  return drag === 0 ? firstRoot(gap, v, a) : timeToCloseInDrag(gap, v, a, drag);
}

/** Drag only weakens the acceleration, so each parabola closes the gap no later than the truth. */
function timeToCloseInDrag(gap: number, v: number, a: number, drag: number): number {
  if (v >= 0 && a >= 0) return Infinity;
  let t = 0;
  for (let round = 0; round < MOST_SEARCH_ROUNDS; round++) {
    const s = velocityFactor(t, drag);
    const speed = v + (a - drag * v) * s;
    const left = Math.max(0, gap + v * s + a * accelerationFactor(t, drag));
    const step = firstRoot(left, speed, Math.min(0, a - drag * speed));
    t += step;
    if (!(step > 4 * Number.EPSILON * t)) break;
  }
  return t;
}

/** How long a speed v takes to reach zero under an acceleration a. */
export function timeToStop(v: number, a: number, drag: number): number {
  if (!(v * a < 0)) return Infinity;
  return drag === 0 ? -v / a : Math.log1p((-drag * v) / a) / drag;
}

/** k∫v² dt along one axis: the heat that drag makes for each kilogram. */
export const dragLoss = (v: number, a: number, k: number, s: number, q: number): number =>
  v * v * k * s * (1 - (k * s) / 2) + k * v * a * s * s + a * a * (q - (s * s) / 2);

export const clamp = (value: number, least: number, most: number): number =>
  value < least ? least : value > most ? most : value;

/** Math.hypot guards against overflow, which makes it many times slower. */
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

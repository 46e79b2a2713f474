/** Small words that all of the lab's sentences share. */
import { clamp } from '../../../base/number.ts';
import { formatNumber, withUnit } from '../../../base/show-number.ts';
import type { Estimate } from '../fit/statistics.ts';
import { USUAL_GRAVITY, type Kind } from '../result.ts';
import type { Role } from '../understand/reading.ts';

export const USUAL = withUnit(String(USUAL_GRAVITY), 'm/s²');

/** No more decimals than the margin supports. The margin is rounded up, so never to nothing. */
export function formatEstimate({ value, margin }: Estimate, mostDecimals: number): string {
  if (margin === undefined) return formatNumber(value, Math.min(2, mostDecimals));
  const decimals = clamp(-Math.floor(Math.log10(margin / 3)), 0, mostDecimals);
  const scale = 10 ** decimals;
  return `${formatNumber(value, decimals)} ± ${formatNumber(Math.max(1, Math.ceil(margin * scale)) / scale, decimals)}`;
}

export const KIND_NAMES: Record<Kind, string> = {
  track: 'height against time',
  impacts: 'times of impacts',
  flights: 'times in the air',
  peaks: 'heights of peaks',
  drops: 'drop and rebound heights',
  speeds: 'speeds at each bounce',
};

export const ROLE_NAMES: Record<Role, string> = {
  unused: 'not used',
  label: 'ball or floor',
  trial: 'which trial',
  bounceNumber: 'which bounce',
  time: 'time of each sample',
  height: 'height at that time',
  loudness: 'loudness at that time',
  impact: 'time of each impact',
  flight: 'time in the air, bounce after bounce',
  peak: 'peak height, bounce after bounce',
  speed: 'speed, bounce after bounce',
  drop: 'drop height',
  rebound: 'rebound height',
  nextPeak: 'height of the next bounce',
  speedIn: 'speed before',
  speedOut: 'speed after',
  flightIn: 'time in the air before',
  flightOut: 'time in the air after',
};

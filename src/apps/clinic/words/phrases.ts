/** Parts that the clinic's sentences share. */
import type { Surface } from '../judge/finding.ts';

export const asCode = (text: string) => `\`${text.replaceAll('`', '′')}\``;
export const unitOf = (pixels: boolean): string => (pixels ? 'px' : 'units');

export const surfaces: Record<Surface, string> = {
  floor: 'floor',
  ceiling: 'ceiling',
  left: 'left wall',
  right: 'right wall',
};

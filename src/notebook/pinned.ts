/** For a demo whose point is that a ball flies off or sinks: the picture still says where it is. */
import { clamp } from '../base/number.ts';
import { formatDigits } from '../base/show-number.ts';
import type { Point } from '../core/index.ts';
import { arrow, ball, text, type BallLook, type Shape } from '../draw/shapes.ts';

/** The heights between which a ball's centre is drawn. Without a unit, its true height goes unsaid. */
interface Reach {
  bottom?: number;
  top?: number;
  unit?: string;
}

/** A ball. Beyond its reach it waits, faint, at the edge, with an arrow and its true height. */
export function pinned(
  state: Point & { radius: number },
  { bottom = -Infinity, top = Infinity, unit }: Reach,
  look: BallLook = {},
): Shape[] {
  const { x, radius } = state;
  const y = clamp(state.y, bottom, top);
  const way = Math.sign(state.y - y);
  if (!way) return [ball(state, look)];
  const colour = look.colour && look.colour !== 'yellow' ? look.colour : 'ink';
  const height = `${formatDigits(state.y - radius, 2)} ${unit}`;
  return [
    ball({ ...state, y }, { ...look, opacity: 0.3 }),
    arrow({ x, y: y - way * radius }, { x: 0, y: 2 * way * radius }, colour),
    ...(unit ? [text({ x, y: y - way * radius }, height, { colour, dy: -10 * way })] : []),
  ];
}

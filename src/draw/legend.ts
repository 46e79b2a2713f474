import type { Point } from '../core/index.ts';
import type { Colour } from './palette.ts';
import type { Size } from './picture.ts';
import { text, type Shape } from './shapes.ts';
import { textWidth } from './text-width.ts';

interface LegendEntry {
  label: string;
  colour: Colour;
  /** Draws the sample that stands before the label, centred on a point. */
  swatch?: (at: Point) => Shape[];
}

const ROW = 17;
const LEFT = 10;

/** Lays labels out in rows from the top left, in pixels. `bottom` is the y under the last row. */
export function legend(
  entries: LegendEntry[],
  { width, height }: Size,
): { shapes: Shape[]; bottom: number } {
  let x = LEFT;
  let y = height - 13;
  const shapes = entries.flatMap(({ label, colour, swatch }) => {
    const indent = swatch ? 22 : 0;
    const length = indent + textWidth(label, 13, !swatch);
    if (x > LEFT && x + length > width) [x, y] = [LEFT, y - ROW];
    const entry = [
      ...(swatch?.({ x: x + 8, y }) ?? []),
      text({ x: x + indent, y }, label, { colour, align: 'left', bold: !swatch }),
    ];
    x += length + 12;
    return entry;
  });
  return { shapes, bottom: y - ROW };
}

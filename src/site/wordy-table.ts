/** A table of sentences has no room for its columns on a phone, so there each row is a small paragraph. */
import { parse, renderSync, TEXT_NODE, type Node } from 'ultrahtml';
import { querySelectorAll } from 'ultrahtml/selector';

/** Letters. Any more, and a cell runs to four lines or so in a phone's column. */
const LONG = 55;
/** Letters. So short a cell shares its line with the next. */
const BRIEF = 16;

const textOf = (node: Node): string =>
  node.type === TEXT_NODE ? node.value : (node.children ?? []).map(textOf).join('');

/** If the table is wordy, its rows with each cell marked for `prose.css`. */
export function wordyRows(html: string): string | undefined {
  const table = parse(html);
  const headings = querySelectorAll(table, 'th').map((cell) => textOf(cell).replaceAll('"', '”'));
  const cells = querySelectorAll(table, 'td');
  if (!cells.some((cell) => textOf(cell).length > LONG)) return;
  for (const [i, cell] of cells.entries()) {
    const column = i % headings.length;
    if (column && headings.length > 2) cell.attributes['data-heading'] = headings[column];
    if (column && textOf(cell).length <= BRIEF) cell.attributes.class = 'brief';
  }
  return renderSync(table);
}

import { element } from '../../base/dom.ts';
import { formatDigits } from '../../base/show-number.ts';
import type { Table } from './tables.ts';

const MOST_ROWS = 100;

/** A table that scrolls sideways. A heading is what goes in its cell, and a row is its cells. */
export function scrollingTable(
  caption: string,
  headings: (Node | string)[][],
  rows: HTMLElement[][],
): HTMLElement {
  const heads = headings.map((heading) => element('th', { scope: 'col' }, ...heading));
  const table = element(
    'table',
    {},
    element('caption', {}, caption),
    element('thead', {}, element('tr', {}, ...heads)),
    element('tbody', {}, ...rows.map((cells) => element('tr', {}, ...cells))),
  );
  return element('div', { className: 'table-scroll', tabIndex: 0 }, table);
}

export function htmlTable(caption: string, { headers, rows }: Table): HTMLElement {
  const cell = (value: number | string) =>
    element('td', {}, typeof value === 'number' ? formatDigits(value, 4) : value);
  const shown = rows.length > MOST_ROWS ? ` (the first ${MOST_ROWS} are shown)` : '';
  const table = scrollingTable(
    caption + shown,
    headers.map((header) => [header]),
    rows.slice(0, MOST_ROWS).map((row) => row.map(cell)),
  );
  table.classList.add('short');
  return table;
}

/** The tables of numbers in a file, or in the sheets of a workbook. */
import { attempt, leftOut, Refusal, type Note } from '../codes.ts';
import { groupBy } from '../group.ts';
import { blocksOf, countNumbers, headingsOf } from './blocks.ts';
import { isNumber, isText, roughValue } from './cells.ts';
import { splitRows, type Row } from './rows.ts';
import { withHeightsAsHeaders, withStatedDrops, type StatedRole } from './stated-drops.ts';
import { summaryRows } from './summaries.ts';

const MOST_COLUMNS = 500;
/** A table with no more rows than this may have its samples along them, and so any width. */
export const MOST_ROWS_TURNED = 40;
const MOST_TABLES = 20;

/** What a row is called in messages. The numbers of a list typed on one line are entries. */
export type Noun = 'row' | 'entry' | 'column' | 'tap' | 'frame';

export interface DataTable {
  /** Its sheet's name, or its title, where the file has more than one table. */
  name: string;
  title: string;
  /** One for each column. Empty where the file has none. */
  headers: string[];
  rows: Row[];
  noun: Noun;
  /** The column that was added to tell stacked tables apart. */
  partColumn?: number;
  /** For each column, where some were added for drop heights that its headers or its title state. */
  statedRoles?: StatedRole[];
  notes: Note[];
}

interface TextSheet {
  name: string;
  text: string;
}

/** "100, 64, 41" on one line, or wrapped over several, becomes a column. */
function standUp(rows: Row[]): DataTable | undefined {
  const lines =
    rows.length > MOST_ROWS_TURNED ? [] : rows.filter(({ cells }) => cells.some(isNumber));
  if (!lines.length) return;
  const above = rows.slice(0, rows.indexOf(lines[0]));
  const [first, last] = [lines[0].cells, lines[lines.length - 1].cells];
  if (first.length > 1 && above.at(-1)?.cells.length === first.length) return;
  const all = lines.flatMap(({ cells }) => cells).filter(Boolean);
  const start =
    all.findLastIndex(
      (cell, i) =>
        i <= first.length && !all.slice(0, i + 1).some(isNumber) && !/^\d[^:]*$/.test(cell),
    ) + 1;
  const entries = all.slice(start);
  if (lines.length > 1) {
    const values = entries.map(roughValue);
    const isOneWay = [1, -1].some((way) =>
      values.every((value, i) => !i || way * (value - values[i - 1]) > 0),
    );
    const runsOn = lines.slice(0, -1).every(({ cells }) => !cells.at(-1)) && !!last.at(-1);
    const isRagged = lines.some(({ cells }) => cells.length !== first.length);
    if (!(isOneWay && (runsOn || isRagged))) return;
  }
  const named = [...above.slice(-1).flatMap(({ cells }) => cells), ...all.slice(0, start)];
  const below = rows.slice(rows.indexOf(lines[lines.length - 1]) + 1);
  // A lone number among words is more likely a title than a list.
  if (entries.length < 2 && below.length) return;
  return {
    name: '',
    title: '',
    headers: [named.join(' ').trim()],
    rows: entries.map((cell, i) => ({ number: i + 1, cells: [cell] })),
    noun: 'entry',
    notes: [],
  };
}

/** Tables under the same headers, or under none, are parts of one, with a column for their names. */
function stacked(tables: DataTable[]): DataTable[] {
  const kinds = groupBy(tables, ({ headers }) => headers.join('\n').toLowerCase());
  return [...kinds.values()].map((parts) => {
    if (parts.length === 1) return parts[0];
    const { headers } = parts[0];
    const areNamed = new Set(parts.map(({ name }) => name)).size === parts.length;
    const rows = parts.flatMap(({ rows, name }, part) =>
      rows.map(({ number, cells }) => ({
        number,
        cells: [...headers.map((_, i) => cells[i] ?? ''), (areNamed && name) || String(part + 1)],
      })),
    );
    const notes = parts.flatMap((part) => part.notes);
    return { ...parts[0], headers: [...headers, ''], partColumn: headers.length, rows, notes };
  });
}

function checkIsTable(text: string): void {
  if (text.includes('\0')) throw new Refusal({ code: 'notText' });
  const start = text.slice(0, 200).trimStart();
  if (start.includes('"fall-and-bounce-report"')) throw new Refusal({ code: 'savedReport' });
  if (/^(<[?!\w][^>]*>\s*<|\[?\s*\{\s*")/.test(start) || start.startsWith('<?xml'))
    throw new Refusal({ code: 'projectFile' });
  if (start.startsWith('%PDF')) throw new Refusal({ code: 'notText' });
}

function tablesIn({ name, text }: TextSheet): DataTable[] {
  checkIsTable(text);
  const lines = withHeightsAsHeaders(splitRows(text));
  if (!lines.length) throw new Refusal({ code: 'empty' });
  const list = standUp(lines);
  if (list) return [{ ...list, name }];
  const counts = countNumbers(lines);
  if (counts.length > MOST_COLUMNS && lines.length > MOST_ROWS_TURNED)
    throw new Refusal({ code: 'tooManyColumns', count: counts.length, most: MOST_COLUMNS });
  if (!counts.some(Boolean))
    throw new Refusal({
      code: 'noNumbers',
      place: lines[0].number,
      text: lines[0].cells.join(' '),
    });

  const headerRows = new Set<Row>();
  let before: string[] = [];
  const parts = blocksOf(lines, counts).map((block): DataTable => {
    const { names, title, used } = headingsOf(block);
    for (const row of used) headerRows.add(row);
    const summaries = new Set(summaryRows(block.rows));
    const rows = block.rows.filter((row) => !summaries.has(row));
    const width = Math.max(countNumbers(rows).length, names.length);
    // A part under a title alone has the headers of the part before.
    const headers =
      !names.length && before.length === width
        ? before
        : Array.from({ length: width }, (_, i) => names[i] ?? '');
    before = headers;
    const notes = leftOut(
      'summary',
      [...summaries].map(({ number }) => number),
    );
    return withStatedDrops({ name: title, title, headers, rows, noun: 'row' as const, notes });
  });
  const summarised = new Set(
    parts.flatMap(({ notes }) =>
      notes.flatMap((note) => (note.code === 'leftOut' ? note.spans : [])),
    ),
  );
  const tables = stacked(parts)
    .sort((a, b) => b.rows.length - a.rows.length)
    .slice(0, MOST_TABLES);
  return tables.map((table) => {
    const inside = new Set(table.rows.map(({ number }) => number));
    const isOutside = (row: Row) =>
      !inside.has(row.number) &&
      !headerRows.has(row) &&
      !(table.statedRoles && row.cells[0] === table.title) &&
      (row.cells.some(isNumber) || /[:=] ?[\d.,]+ ?[cm]?m\b/.test(row.cells[0])) &&
      ![...summarised].some(([from, to]) => row.number >= from && row.number <= to);
    const outside = leftOut(
      'outside',
      lines.filter(isOutside).map(({ number }) => number),
    );
    return { ...table, name: name || table.name, notes: [...table.notes, ...outside] };
  });
}

/** Sheets with unlike headers are measured one at a time, so each says which it leaves out. */
function withOthersNamed(tables: DataTable[]): DataTable[] {
  const all = [...new Set(tables.map(({ name }) => name))];
  return tables.map((table) => {
    const names = all.filter((name) => name !== table.name);
    return names.length
      ? { ...table, notes: [...table.notes, { code: 'otherSheets', names }] }
      : table;
  });
}

/** Largest first. A sheet without a table is passed over, unless they all are. */
export function readTables(sheets: TextSheet[]): DataTable[] {
  const found = sheets.map((sheet) => attempt(() => tablesIn(sheet)));
  const tables = found.flatMap((each) => ('problem' in each ? [] : each));
  if (!tables.length)
    throw new Refusal(found[0] && 'problem' in found[0] ? found[0].problem : { code: 'empty' });
  return (sheets.length > 1 ? withOthersNamed(stacked(tables)) : tables).sort(
    (a, b) => b.rows.length - a.rows.length,
  );
}

/** With its rows as columns. Names or counts down its left side become the headers. */
export function turned(table: DataTable): DataTable {
  const { rows, headers, partColumn } = table;
  const isName = (column: number) =>
    rows.every(({ cells }) => !isNumber(cells[column])) ||
    (rows.length > 1 && rows.every(({ cells }, i) => cells[column] === String(i + 1)));
  const named = headers.findIndex((_, column) => !isName(column));
  const nameOf = ({ cells }: Row) =>
    [...cells.slice(0, Math.max(0, named)), cells[partColumn ?? -1] ?? '']
      .filter((cell) => isText(cell) || isNumber(cell))
      .join(' ');
  return {
    ...table,
    partColumn: undefined,
    statedRoles: undefined,
    headers: rows.map(nameOf),
    rows: headers.flatMap((_, column) =>
      column < named || column === partColumn
        ? []
        : [{ number: column + 1, cells: rows.map(({ cells }) => cells[column] ?? '') }],
    ),
    noun: 'column',
    notes: table.notes.map((note) => (note.code === 'leftOut' ? { ...note, inRows: true } : note)),
  };
}

export const isTooWide = ({ headers }: DataTable): boolean => headers.length > MOST_COLUMNS;

/** The controls that say what each column of a table is. */
import { element } from '../../../base/dom.ts';
import { UNITS } from '../read/units.ts';
import {
  columnsWith,
  ROLES,
  type ColumnReading,
  type Reading,
  type Role,
} from '../understand/reading.ts';
import { ROLE_NAMES } from '../wording/common.ts';
import { columnName, NUMBERS_COUNT, ROLE_GROUPS } from '../wording/reading.ts';
import type { Job, TableView } from '../worker.ts';
import { field, named } from './parts.ts';

/** Past this many columns, only those in use get controls. */
const MOST_COLUMNS = 60;

const optionsOf = (pairs: string[][]) =>
  pairs.map(([value, label]) => element('option', { value }, label));

function menu(
  name: string,
  value: string,
  options: HTMLElement[],
  choose: (value: string) => void,
) {
  const select = element('select', { name }, ...options);
  select.value = value;
  select.onchange = () => choose(select.value);
  return select;
}

export function columnControls(
  view: TableView,
  reading: Reading,
  change: (reading: Reading) => void,
): HTMLElement[] {
  return reading.columns.flatMap(({ role, unit }, i) => {
    if (i >= MOST_COLUMNS && role === 'unused') return [];
    const set = (changes: Partial<ColumnReading>) =>
      change({
        ...reading,
        columns: reading.columns.map((column, k) => (k === i ? { ...column, ...changes } : column)),
      });
    const name = columnName(view.headers, i, reading.isTurned);
    const roles = Object.entries(ROLE_GROUPS).map(([label, group]) =>
      element('optgroup', { label }, ...optionsOf(group.map((each) => [each, ROLE_NAMES[each]]))),
    );
    const { dimension } = ROLES[role];
    const units = dimension ? Object.keys(UNITS[dimension]) : [];
    const unitOptions = optionsOf([['', 'unit?'], ...units.map((each) => [each, each])]);
    const unitMenu = menu(`unit-${i}`, units.includes(unit) ? unit : '', unitOptions, (unit) =>
      set({ unit }),
    );
    return element(
      'div',
      { className: 'column' },
      field(
        name,
        menu(`role-${i}`, role, roles, (role) => set({ role: role as Role })),
      ),
      ...(dimension ? [named(`Unit of ${name}`, unitMenu)] : []),
    );
  });
}

/** Choices about the whole table. Another sheet, or turning it, has its columns worked out afresh. */
export function tableControls(
  view: TableView,
  reading: Reading,
  change: (reading: Reading) => void,
  ask: (job: Job) => void,
) {
  const { table, isTurned, decimalMark } = reading;
  const tables = optionsOf(view.tables.map((name, i) => [String(i), name || `table ${i + 1}`]));
  const ways = optionsOf([
    ['', 'down the columns'],
    ['turned', 'along the rows'],
  ]);
  const marks = optionsOf([
    ['', 'as the table shows'],
    ['.', 'a point: 1,234.5'],
    [',', 'a comma: 1.234,5'],
  ]);
  const pooling = optionsOf([
    ['', 'together, as one ball'],
    ['apart', 'one by one'],
  ]);
  const hasTrials =
    columnsWith(reading, 'trial').length ||
    columnsWith(reading, 'rebound', 'peak', 'impact', 'flight', 'speed', 'speedOut').length > 1;
  return [
    tables.length > 1 &&
      field(
        'Table',
        menu('table', String(table), tables, (i) =>
          ask({ layout: { table: +i, isTurned: false } }),
        ),
      ),
    view.canTurn &&
      field(
        'Numbers run',
        menu('way', isTurned ? 'turned' : '', ways, (way) =>
          ask({ layout: { table, decimalMark, isTurned: !!way } }),
        ),
      ),
    hasTrials &&
      field(
        'Measure trials',
        menu('apart', reading.isApart ? 'apart' : '', pooling, (apart) =>
          change({ ...reading, isApart: !!apart }),
        ),
      ),
    reading.numbersCount &&
      field(
        'Numbered names are',
        menu(
          'numbered',
          reading.numbersCount,
          optionsOf(Object.entries(NUMBERS_COUNT)),
          (counted) => change({ ...reading, numbersCount: counted as Reading['numbersCount'] }),
        ),
      ),
    field(
      'Decimal mark',
      menu('mark', decimalMark ?? '', marks, (mark) =>
        change({ ...reading, decimalMark: (mark || undefined) as Reading['decimalMark'] }),
      ),
    ),
  ].filter((control) => !!control);
}

/** Reads a log of positions, one frame to a line, as a path for each thing in it. */
import { extentOf, mean, median, stepsOf } from '../../../base/series.ts';
import { legsOf, share, spread, type Path } from '../judge/path.ts';
import { Refusal } from '../refusal.ts';
import { roleOf } from '../roles.ts';
import { labelsOf, meaningsOf, type Meaning } from './log-columns.ts';
import { LEAST_FRAMES, tablesIn, type Table } from './log-lines.ts';

export interface Log {
  paths: Path[];
  /** What each number in a line was taken to be. */
  columns: Meaning[];
  timed: boolean;
  /** Lines of other kinds, which were passed over. */
  skipped: number;
}

const FRAME = 1 / 60;
const MOST_THINGS = 12;

/** One row for each physics step, where the line was printed on every frame of a faster screen. */
function oncePerStep(x: number[], y: number[]): number[] {
  const rows = [...y.keys()];
  const changes = rows.filter((i) => x[i] !== x[i - 1] || y[i] !== y[i - 1]);
  const lengths = stepsOf([...changes, rows.length]);
  const strides = changes
    .slice(1)
    .map((i) => Math.abs(x[i] - x[i - 1]) + Math.abs(y[i] - y[i - 1]));
  const usual = median(lengths.slice(0, 40));
  // Rounding also repeats a slow thing's position, but then it moves by the least that it can.
  if (usual < 2 || !(median(strides.slice(0, 40)) > 2.5 * extentOf(strides)[0])) return rows;
  const perStep = mean(lengths.slice(0, 40).filter((length) => length <= usual + 1));
  return changes.flatMap((first, k) =>
    Array.from(
      { length: Math.max(1, Math.round(lengths[k] / perStep)) },
      (_, n) => first + Math.floor(n * perStep),
    ),
  );
}

/** Whether `count` things take turns to print these rows. */
function takeTurns(rows: number[][], count: number): boolean {
  const early = rows.slice(0, count * LEAST_FRAMES);
  const sharesClock = early.every(
    (row, i) =>
      !i ||
      (i % count
        ? row[0] === early[i - 1][0] && row.join() !== early[i - 1].join()
        : row[0] > early[i - 1][0]),
  );
  if (sharesClock || rows[0].some((_, column) => countsThings(rows, column, count))) return true;
  const gap = (i: number, back: number) =>
    rows[i].reduce((sum, value, k) => sum + Math.abs(value - rows[i - back][k]), 0);
  const moved = [...rows.keys()].filter((i) => i >= count && gap(i, count));
  // Each is nearer its own last row than the row above. So is one thing that is blowing up.
  const isApart = (i: number) => gap(i, 1) > 1.5 * gap(i, count) && gap(i, 1) < 1000 * gap(1, 1);
  return share(moved.slice(0, 40), isApart) > 0.7 && share(moved, isApart) > 0.7;
}

/** Whether a column runs 1, 2, 3, 1, 2, 3. */
const countsThings = (rows: number[][], column: number, count: number) =>
  count > 1 &&
  /^[01]$/.test(String(rows[0][column])) &&
  rows.every((row, i) => row[column] === rows[0][column] + (i % count));

function thingsIn(rows: number[][]): number {
  for (let count = 2; count <= Math.min(MOST_THINGS, rows.length / LEAST_FRAMES); count++)
    if (takeTurns(rows, count)) return count;
  return 1;
}

/** Engines that count in metres keep their scenes within a few tens of them, and never count whole ones. */
function pixelOf(x: number[], y: number[]): number {
  const start = Math.max(0, y.findIndex((_, i) => x[i] !== x[0] || y[i] !== y[0]) - 1);
  const [across, down] = [x, y].map((values) => values.slice(start, start + 60));
  const [leg] = legsOf(y, 0);
  const isSmall =
    Math.max(spread(across), spread(down), extentOf(down.map(Math.abs))[1]) < 30 &&
    !(leg && leg.size > 60 && leg.to < y.length - 1);
  return isSmall && ![...across, ...down].every(Number.isInteger) ? 0.01 : 1;
}

function thingFrom(columns: number[][], meanings: Meaning[]) {
  const column = (meaning: Meaning) => columns[meanings.indexOf(meaning)] as number[] | undefined;
  const [everyX, everyY] = (['x', 'y'] as const).map(
    (axis) => column(axis) ?? columns[0].map(() => 0),
  );
  const kept = oncePerStep(everyX, everyY);
  const thinned = (values: number[]) => kept.map((i) => values[i]);
  const [x, y] = [everyX, everyY].map(thinned);
  const times = column('time');
  const clock = times && thinned(times);
  const timed = !!clock && stepsOf(clock).every((step) => step > 0);
  const seconds = timed && median(stepsOf(clock)) > 0.5 ? 0.001 : 1;
  const t = timed
    ? clock.map((time) => (time - clock[0]) * seconds)
    : kept.map((_, i) => i * FRAME);
  return { t, x, y, timed, meanings };
}

function thingsFrom({ rows, sample, header }: Table) {
  const count = thingsIn(rows);
  const things = Array.from({ length: count }, (_, turn) => {
    const own = rows.filter((_, i) => i % count === turn);
    return own[0].map((_, i) => own.map((row) => row[i]));
  });
  const labels = labelsOf(sample, header, rows[0].length);
  const known = labels.map((_, i) => (countsThings(rows, i, count) ? 'unused' : undefined));
  const meanings = meaningsOf(things[0], labels, known);
  const hasPosition = meanings.includes('x') || meanings.includes('y');
  return hasPosition ? things.map((columns) => thingFrom(columns, meanings)) : [];
}

/** Some print x on one line and y on the next. */
function withAxesJoined(tables: Table[]): Table[] {
  const [x, y] = ['x', 'y'].map((axis) =>
    tables.find(
      ({ rows, sample }) =>
        rows[0].length === 1 && roleOf(labelsOf(sample, undefined, 1)[0]) === axis,
    ),
  );
  if (!x || !y || x.rows.length !== y.rows.length) return tables;
  return [
    { rows: x.rows.map((row, i) => [...row, ...y.rows[i]]), sample: `${x.sample} ${y.sample}` },
  ];
}

/** Nothing, if the text is not a log. */
export function readLog(text: string): Log | undefined {
  const { tables, lineCount } = tablesIn(text);
  if (!tables.length) return;
  const joined = withAxesJoined(tables);
  const linesInARow = joined === tables ? 1 : 2;
  const found = joined.slice(0, MOST_THINGS).flatMap(thingsFrom);
  const has = (axis: Meaning) => found.filter(({ meanings }) => meanings.includes(axis));
  const first = has('x').find((each) => has('y').includes(each)) ?? has('y')[0] ?? found[0];
  if (!first) throw new Refusal({ code: 'no-position' });
  const { meanings, timed } = first;
  // One number on a line of its own may be anything, such as a frame rate.
  const things = found.filter(
    (each) => each === first || (meanings.length > 1 && each.meanings.join() === meanings.join()),
  );
  const pixel = Math.max(...things.map(({ x, y }) => pixelOf(x, y)));
  return {
    paths: things.map(({ t, x, y }, i) => ({
      id: `log ${i}`,
      look: 'values',
      t,
      x,
      y,
      radius: 0,
      pixel,
    })),
    columns: meanings,
    timed,
    skipped: things.reduce((left, { t }) => left - linesInARow * t.length, lineCount),
  };
}

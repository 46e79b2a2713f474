/** "Tennis 1" and "Tennis 2" may be two balls, or two trials of one. Only the reader knows. */
import { extentOf } from '../../../base/series.ts';
import { attempt } from '../codes.ts';
import { groupBy } from '../group.ts';
import type { DataTable } from '../read/table.ts';
import { withoutNumber } from '../read/vocabulary.ts';
import { known } from '../result.ts';
import { applyReading, type MeasuredSeries } from './apply.ts';
import type { Reading } from './reading.ts';

/** Results further apart than this are not trials of one ball, however roughly they were measured. */
const TRIALS_DIFFER_BY = 0.1;

function couldBeOneBall(set: MeasuredSeries[]): boolean {
  const [low, high] = extentOf(set.map(({ result }) => known(result.restitution)?.value ?? 0));
  return set.length > 1 && high - low < TRIALS_DIFFER_BY;
}

/** The names of some series that could be measured as one, if there are any. */
export function numberedAlike(
  table: DataTable,
  reading: Reading,
  series: MeasuredSeries[],
): string[] | undefined {
  // A demo's own table of bounces numbers its balls.
  if (reading.isApart || table.headers.includes('e')) return;
  const sets = groupBy(series, ({ name }) => withoutNumber(name).toLowerCase());
  const alike = [...sets.values()].find(couldBeOneBall);
  if (!alike) return;
  const joined = attempt(() => ({
    series: applyReading(table, { ...reading, numbersCount: 'trials' }),
  }));
  if ('series' in joined && joined.series.length < series.length)
    return alike.map(({ name }) => name);
}

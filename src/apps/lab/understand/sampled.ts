/**
 * Looks for a height or a loudness, sampled against time. Here the fit is the judge: a column that
 * follows parabolas meeting on one floor is a bouncing ball, whatever it is called.
 */
import { extentOf, stepsOf } from '../../../base/series.ts';
import { attempt } from '../codes.ts';
import type { DataTable } from '../read/table.ts';
import { known } from '../result.ts';
import { applyReading, type MeasuredSeries } from './apply.ts';
import { driftOf, isCounter, isSetting, presentIn, says, type Column } from './columns.ts';
import { labelRoleOf } from './labels.ts';
import { STRENGTH } from './proposals.ts';
import { withRole, type Reading, type Role } from './reading.ts';
import type { Trial } from './trial.ts';

const LEAST_ROWS = 6;
const MOST_PROBED = 24;
/** An unnamed column must follow the model this closely, as a share of the drop. */
const CLOSE = 0.025;

const indices = (columns: Column[]) => columns.map(({ index }) => index);
const eOf = ({ result }: MeasuredSeries) => known(result.restitution)?.value;

/** The sets of columns that could be the clock, likeliest first. Runs side by side each have their own. */
function clocksIn(numeric: Column[]): Column[][] {
  const runs = (column: Column) => Math.abs(driftOf(column)) > 0.8;
  const timed = numeric.filter((column) => column.quantity === 'time' && !says(column, 'flight'));
  const [frames, times] = [true, false].map((isFrames) =>
    timed.filter((column) => (column.unit === 'frames') === isFrames && runs(column)),
  );
  const firstOfEachRun = (columns: Column[]) =>
    columns.filter((column, i) => column.index !== columns[i - 1]?.index + 1);
  if (times.length || frames.length)
    return [times, frames].filter((set) => set.length).map(firstOfEachRun);
  const rising = numeric.filter((column) => !column.quantity && driftOf(column) > 0.9);
  // A counter skips nothing when a frame is missed, so any other clock comes first.
  const ranked = [...rising.filter((column) => !isCounter(column)), ...rising.filter(isCounter)];
  const isPaired =
    rising.length > 1 &&
    rising.length === numeric.length / 2 &&
    rising.every((column, i) => column === numeric[2 * i]);
  const sets = [...(isPaired ? [rising] : []), ...ranked.slice(0, 3).map((column) => [column])];
  return sets.length ? sets : [timed.slice(0, 1)];
}

function withLabels(
  table: DataTable,
  reading: Reading,
  columns: Column[],
  clock?: Column,
): Reading {
  const way = clock ? driftOf(clock) : 0;
  const restarts = !!clock && stepsOf(presentIn(clock)).some((step) => step * way <= 0);
  return columns
    .filter((column) => reading.columns[column.index].role === 'unused')
    .filter(
      (column) =>
        says(column, 'label', 'trial') ||
        column.index === table.partColumn ||
        (restarts && (!column.isNumeric || !column.quantity)),
    )
    .reduce(
      (next, column) => withRole(next, [column.index], labelRoleOf(table, column, LEAST_ROWS)),
      reading,
    );
}

/** Only the columns in which something bounces, or failing that falls, and by more than a tremor. */
function pruned(trial: Trial & { series: MeasuredSeries[] }, areNamed: boolean): Trial {
  const bouncing = trial.series.filter((series) => eOf(series) !== undefined);
  const moving = bouncing.length ? bouncing : trial.series;
  const largest = Math.max(...moving.map(({ size = 0 }) => size));
  const large = moving.filter(({ size = 0 }) => size >= largest / (areNamed ? 20 : 5));
  const [low, high] = extentOf(large.map((series) => eOf(series) ?? 0));
  // Unnamed columns that give one e are one ball, seen as its height, its distance or its energy.
  const isOneBall =
    !areNamed &&
    high - low < 0.02 &&
    trial.reading.columns.filter(({ role }) => role === 'time').length < 2;
  const kept = isOneBall
    ? large.filter(
        ({ columns }) => columns[0] === large.find(({ size = 0 }) => size === largest)?.columns[0],
      )
    : large;
  const used = new Set(kept.map(({ columns }) => columns[0]));
  const spare = trial.reading.columns.flatMap(({ role }, i) =>
    (role === 'height' || role === 'loudness') && !used.has(i) ? [i] : [],
  );
  const series = trial.series
    .filter(({ columns }) => used.has(columns[0]))
    .sort((a, b) => +(eOf(a) === undefined) - +(eOf(b) === undefined));
  return {
    ...trial,
    strength:
      used.size > 1 && !areNamed && spare.length && high - low >= 0.02
        ? STRENGTH.possible
        : trial.strength,
    reading: withRole(trial.reading, spare, 'unused'),
    series: series.map((each) => ({
      ...each,
      name: series.length > 1 ? each.name : '',
      result: {
        ...each.result,
        notes: each.result.notes.filter((note) => note.code !== 'failedSeries' || !spare.length),
      },
    })),
  };
}

export function sampledTrials(table: DataTable, columns: Column[], blank: Reading): Trial[] {
  if (table.rows.length < LEAST_ROWS) return [];
  const numeric = columns.filter((column) => column.isNumeric);
  const clocks = clocksIn(numeric);
  const isClockNamed = clocks[0][0]?.quantity === 'time';
  const free = numeric.filter(
    (column) =>
      column.quantity !== 'time' &&
      !(says(column, 'label', 'trial', 'count') && !column.quantity && !/\d/.test(column.header)),
  );
  const lengths = free.filter(({ quantity }) => quantity === 'length');
  // A demo's trace repeats its heights in the columns of its plots.
  const upright = lengths.filter(
    (column) => says(column, 'length') && !/^plot\b/.test(column.header),
  );
  const named = upright.length ? upright : lengths.filter((column) => !says(column, 'sideways'));
  const unnamed = free.filter(
    (column) => !named.includes(column) && (column.quantity ?? 'length') === 'length',
  );

  function probe(candidates: Column[], role: Role, strength: number): Trial[] {
    const trials = clocks.flatMap((clock, k): Trial[] => {
      const own = candidates
        .filter((column) => !clock.includes(column) && !isCounter(column))
        .slice(0, MOST_PROBED);
      if (!own.length || (k > 0 && isClockNamed && table.rows.length > 5000)) return [];
      const reading = withLabels(
        table,
        withRole(withRole(blank, indices(clock), 'time'), indices(own), role),
        columns,
        clock[0],
      );
      const trial = {
        strength,
        reading,
        ...attempt(() => ({ series: applyReading(table, reading) })),
      };
      return ['series' in trial ? pruned(trial, candidates === named) : trial];
    });
    const looseness = (trial: Trial) =>
      'series' in trial
        ? (trial.series[0].looseness ?? 0) + +(eOf(trial.series[0]) === undefined)
        : Infinity;
    return trials.length
      ? [
          trials.reduce((best, trial) =>
            looseness(trial) < 0.6 * looseness(best) - 1e-4 ? trial : best,
          ),
        ]
      : [];
  }
  const bounces = (trial?: Trial) =>
    trial && 'series' in trial ? trial.series[0].result.bounces.length : 0;

  const [byName] = probe(named, 'height', isClockNamed ? STRENGTH.named : STRENGTH.implied);
  // With no clock, a few rows of anything may pass for a fall.
  const isLong = table.rows.length >= 3 * LEAST_ROWS;
  if (!isClockNamed && !isLong) return [];
  if (bounces(byName)) return [byName];
  const [byShape] = probe(unnamed, 'height', STRENGTH.implied);
  const isClose = byShape && 'series' in byShape && (byShape.series[0].looseness ?? 1) < CLOSE;
  if (isClose && bounces(byShape)) return [byShape];
  if (byName && 'series' in byName && isClockNamed) return [byName];
  if (isClose && numeric.length === 2 && clocks[0].length && isSetting(clocks[0][0]))
    return [byShape];

  const levels = free.filter(({ quantity }) => quantity !== 'length' && quantity !== 'speed');
  const heard = levels.filter((column) => says(column, 'loudness'));
  const [byEar] =
    table.rows.length < 50
      ? []
      : probe(heard.length ? heard : levels, 'loudness', STRENGTH.implied);
  if (bounces(byEar) >= (heard.length ? 1 : 3)) return [byEar];
  const unsure = [byName, byShape, byEar]
    .filter((trial) => trial && 'series' in trial && (trial !== byEar || bounces(trial)))
    .map((trial) => ({ ...trial, strength: STRENGTH.possible }));
  const failed = byName ?? (numeric.length === 2 && table.rows.length > 40 ? byShape : undefined);
  return failed && 'problem' in failed ? [failed, ...unsure] : unsure;
}

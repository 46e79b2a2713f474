/** Answers when one reading of a table fits, and asks when several do, or none. */
import { extentOf } from '../../../base/series.ts';
import { attempt, type Problem } from '../codes.ts';
import { isTooWide, turned, type DataTable } from '../read/table.ts';
import { known, type Kind } from '../result.ts';
import { applyReading, type MeasuredSeries } from './apply.ts';
import { blankReading, candidatesOf, type Judged, type Layout } from './candidates.ts';
import { numberedAlike } from './numbered.ts';
import { STRENGTH } from './proposals.ts';
import type { Reading } from './reading.ts';

export interface Choice {
  reading: Reading;
  kind: Kind;
}

/** `reading` is the one that gave the series, or the one that the question starts from. */
export type Outcome = { reading: Reading; choices: Choice[] } & (
  { series: MeasuredSeries[] } | { question: Problem }
);

/** Readings whose e differ by less than this are the same measurement, seen two ways. */
const AGREEMENT = 0.03;
const MOST_CHOICES = 5;
const MOST_TABLES_TRIED = 8;

export const tableFor = (tables: DataTable[], { table, isTurned }: Layout): DataTable =>
  isTurned ? turned(tables[table]) : tables[table];

const rangeOf = ({ trial }: Judged) =>
  extentOf(
    'series' in trial
      ? trial.series.map(({ result }) => known(result.restitution)?.value ?? 0)
      : [],
  );

const agree = (a: Judged, b: Judged) =>
  rangeOf(a).every((end, i) => Math.abs(end - rangeOf(b)[i]) < AGREEMENT);

const choicesIn = (judged: Judged[]): Choice[] =>
  judged
    .flatMap(({ trial }) =>
      'series' in trial ? [{ reading: trial.reading, kind: trial.series[0].result.kind }] : [],
    )
    .slice(0, MOST_CHOICES);

function decideOn(tables: DataTable[], layout: Layout): Outcome & { strength: number } {
  const { table, decimalMark } = layout;
  const judged = candidatesOf(tables[table], table, decimalMark).sort(
    (a, b) => b.trial.strength - a.trial.strength,
  );
  const sound = judged.filter(({ objection }) => !objection);
  const [first, best]: (Judged | undefined)[] = [judged[0], sound[0]];
  const strength = best?.trial.strength ?? 0;
  // What the headers name is never overruled by a guess that happens to fit.
  const isOverruled =
    first !== best &&
    first.trial.strength > strength &&
    first.trial.strength >= (strength < STRENGTH.usual ? STRENGTH.usual : STRENGTH.implied);
  const rivals = sound.filter(({ trial }) =>
    strength === STRENGTH.usual ? trial.strength >= STRENGTH.possible : trial.strength === strength,
  );
  const isAlone =
    best && rivals.every((rival) => strength === STRENGTH.named || agree(rival, best));
  if (best && 'series' in best.trial && strength >= STRENGTH.usual && isAlone && !isOverruled) {
    const { reading, series } = best.trial;
    const names = numberedAlike(tableFor(tables, reading), reading, series);
    if (names) {
      const { kind } = series[0].result;
      const choices = (['trials', 'balls'] as const).map((numbersCount) => ({
        reading: { ...reading, numbersCount },
        kind,
      }));
      return { reading, question: { code: 'numbered', names }, choices, strength };
    }
    const others = strength === STRENGTH.usual ? sound.filter((other) => !agree(other, best)) : [];
    return { reading, series, choices: choicesIn(others), strength };
  }

  const lead = isOverruled || !best ? first : best;
  const offered = [...new Set([...(lead ? [lead] : []), ...sound])];
  const choices = choicesIn(offered);
  const isTelling =
    lead?.objection && (lead.trial.strength >= STRENGTH.possible || 'text' in lead.objection);
  const question: Problem = (isTelling && lead.objection) || {
    code: !best
      ? 'noReading'
      : isAlone || strength < STRENGTH.usual
        ? 'unnamed'
        : 'severalReadings',
  };
  const start = { ...layout, isTurned: isTooWide(tables[table]) };
  return {
    reading:
      (isTelling || best ? lead?.trial.reading : undefined) ??
      blankReading(tableFor(tables, start), start).reading,
    question,
    choices,
    strength: 0,
  };
}

/** A comma that could mark decimals or thousands is settled by the reader, once. */
function withMarkChoices(tables: DataTable[], layout: Layout, outcome: Outcome): Outcome {
  if (!('question' in outcome) || outcome.question.code !== 'decimalMark') return outcome;
  const choices = ([',', '.'] as const).flatMap((decimalMark) => {
    const marked = decideOn(tables, { ...layout, decimalMark });
    return 'series' in marked
      ? [{ reading: marked.reading, kind: marked.series[0].result.kind }]
      : marked.choices;
  });
  return { ...outcome, choices };
}

export const understandTable = (tables: DataTable[], layout: Layout): Outcome =>
  withMarkChoices(tables, layout, decideOn(tables, layout));

/** The largest table is the one, unless another's headers name what the lab wants and its own do not. */
export function understand(tables: DataTable[]): Outcome {
  const outcomes = [];
  for (let table = 0; table < Math.min(tables.length, MOST_TABLES_TRIED); table++) {
    const outcome = decideOn(tables, { table, isTurned: false });
    const isPlain = outcome.strength >= (table ? STRENGTH.named : STRENGTH.usual);
    const isLargestNamed =
      table > 0 && 'question' in outcomes[0] && 'place' in outcomes[0].question;
    if (isPlain && !isLargestNamed) return outcome;
    outcomes.push(outcome);
  }
  const [largest] = outcomes;
  const isEmpty = 'question' in largest && largest.question.code === 'noReading';
  const chosen =
    (isEmpty && outcomes.find((outcome) => 'series' in outcome || outcome.choices.length)) ||
    largest;
  return withMarkChoices(tables, { table: chosen.reading.table, isTurned: false }, chosen);
}

/** Measures a table as the reader has said, doubts and all. */
export function obey(tables: DataTable[], reading: Reading): Outcome {
  const measured = attempt(() => ({ series: applyReading(tableFor(tables, reading), reading) }));
  return {
    reading,
    choices: [],
    ...('problem' in measured ? { question: measured.problem } : measured),
  };
}

/** Bounces and runs as tables, for the page and for CSV files. */
import { roundToDigits } from '../../base/number.ts';
import type { Answer } from '../../coding/exercises/answers.ts';
import type { Table } from '../../notebook/export/tables.ts';
import { questionsIn, titleOf } from './answers.ts';
import { energiesOf } from './energy.ts';
import type { Estimate } from './fit/statistics.ts';
import type { LabReport } from './notebook/format.ts';
import { known, type Findings } from './result.ts';
import { formatEstimate, KIND_NAMES } from './wording/common.ts';

type Cell = number | string | undefined;

/** Leaves out the columns that have nothing in them. */
function tableOf<Item>(items: Item[], columns: [string, (item: Item, i: number) => Cell][]): Table {
  const filled = columns.filter(([, cellOf]) =>
    items.some((item, i) => (cellOf(item, i) ?? '') !== ''),
  );
  return {
    headers: filled.map(([header]) => header),
    rows: items.map((item, i) => filled.map(([, cellOf]) => cellOf(item, i) ?? '')),
  };
}

const rough = (margin?: number) => margin && roundToDigits(margin, 2);

export function bouncesTable(findings: Findings, mass?: number): Table {
  const { bounces, hasSpeeds, chart, air } = findings;
  const speedUnit = hasSpeeds ? 'm/s' : '% of the fastest';
  const timeUnit = chart.shape === 'track' ? chart.xUnit : chart.yUnit;
  const { unit, energies } = energiesOf(findings, mass);
  return tableOf(bounces, [
    ['bounce', (_, k) => k + 1],
    ['e', ({ restitution }) => restitution.value],
    ['margin on e', ({ restitution }) => rough(restitution.margin)],
    [`energy in (${unit})`, (_, k) => energies[k].arriving],
    [`heat (${unit})`, (_, k) => energies[k].heat],
    [
      `lost to the air before (${unit})`,
      (_, k) => (air?.isFitted && k ? energies[k].airHeat : undefined),
    ],
    [`speed in (${speedUnit})`, ({ speed }) => speed],
    [`speed out (${speedUnit})`, ({ speed, restitution }) => speed * restitution.value],
    [timeUnit ? `time (${timeUnit})` : 'time', ({ time }) => time],
  ]);
}

const yesOrNo = (isSo?: boolean) => (isSo === undefined ? undefined : isSo ? 'yes' : 'no');

const ANSWER_COLUMNS: [string, (answer: Answer) => Cell][] = [
  [' (first prediction)', ({ prediction }) => prediction?.answer],
  [' (right first time)', ({ prediction }) => yesOrNo(prediction?.isRight)],
  ['', ({ answer }) => answer],
  [' (right in the end)', ({ isRight }) => yesOrNo(isRight)],
  [' (explanation)', ({ explanation }) => explanation],
];

/**
 * A row for each run. A report without runs still has a row, for its answers. For the page, the
 * answers are left out, and each e and g reads as it does in the student's report.
 */
export function classTable(reports: LabReport[], use: 'file' | 'page' = 'file'): Table {
  const questions = use === 'file' ? questionsIn(reports) : [];
  const rows = reports.flatMap((report) =>
    (report.runs.length ? report.runs : [undefined]).map((run) => ({
      report,
      run,
      findings: run?.findings,
    })),
  );
  type Row = (typeof rows)[number];
  function columnsOf(
    name: 'restitution' | 'gravity',
    header: string,
    decimals: number,
  ): [string, (row: Row) => Cell][] {
    const cell =
      (show: (estimate: Estimate) => Cell) =>
      ({ findings }: Row) => {
        const estimate = findings && known(findings[name]);
        return estimate && show(estimate);
      };
    if (use === 'page') return [[header, cell((estimate) => formatEstimate(estimate, decimals))]];
    return [
      [header, cell(({ value }) => value)],
      [`margin on ${header}`, cell(({ margin }) => rough(margin))],
    ];
  }
  return tableOf(rows, [
    ['student', ({ report }) => report.student],
    ['run', ({ run }) => run?.name],
    ['ball', ({ run }) => run?.ball],
    ['floor', ({ run }) => run?.floor],
    ...columnsOf('restitution', 'e', 4),
    ['lowest e', ({ findings }) => findings?.spread?.low],
    ['highest e', ({ findings }) => findings?.spread?.high],
    ['bounces', ({ run }) => run?.bounceCount],
    ...columnsOf('gravity', 'g (m/s²)', 3),
    ['drop height (m)', ({ findings }) => findings?.dropHeight?.value],
    ['mass (g)', ({ run }) => run?.mass && 1000 * run.mass],
    ['measured by', ({ findings }) => findings && KIND_NAMES[findings.kind]],
    ['source', ({ run }) => run?.source],
    ['note', ({ run }) => run?.note],
    ['conclusion', ({ report }) => report.conclusion],
    ...questions.flatMap(({ asked, answers }) =>
      ANSWER_COLUMNS.map(([part, cellOf]): [string, (row: Row) => Cell] => [
        `${asked.activity}: ${titleOf(asked)}${part}`,
        ({ report }) => {
          const answer = answers.get(report);
          return answer && cellOf(answer);
        },
      ]),
    ),
  ]);
}

/** A report, laid out for reading and for paper. Everything that a student wrote stays text. */
import { element } from '../../../base/dom.ts';
import { htmlTable } from '../../../notebook/export/html-table.ts';
import type { LabReport, LabRun } from '../notebook/format.ts';
import { comparisonPlot, fitPlot, restitutionPlot } from '../plots.ts';
import { bouncesTable } from '../tables.ts';
import { headlinesOf } from '../wording/headlines.ts';
import { wordDate, wordRun, wordStudent, wordUntitled } from '../wording/notebook.ts';
import { ownAnswers, written } from './answers-view.ts';
import { comparedRun, comparisonView } from './comparison.ts';
import { energyView } from './energy-view.ts';
import { headlineCard, plotView } from './parts.ts';

const MOST_BOUNCES_LISTED = 12;

const card = (...children: (Node | string)[]) =>
  element('div', { className: 'demo-card' }, ...children);

function runSection(run: LabRun, number: number): HTMLElement {
  const { name, note, findings, bounceCount, mass } = run;
  const headlines = headlinesOf(findings, bounceCount).filter(
    ({ name }) => name !== 'ball' && (name !== 'gravity' || 'value' in findings.gravity),
  );
  const { headers, rows } = bouncesTable(findings, mass);
  const caption =
    bounceCount > MOST_BOUNCES_LISTED ? `The first ${MOST_BOUNCES_LISTED} bounces` : 'Each bounce';
  const bounces = () => [
    element(
      'figure',
      {},
      element('figcaption', {}, 'The energy just after the first bounce'),
      energyView(findings, 0, mass),
    ),
    htmlTable(caption, { headers, rows: rows.slice(0, MOST_BOUNCES_LISTED) }),
  ];
  return element(
    'section',
    { className: 'run' },
    element('h3', {}, `${number}. ${name} `, element('small', {}, comparedRun(run).detail)),
    element('p', { className: 'aside' }, wordRun(run)),
    note && written(note),
    element('div', { className: 'answers' }, ...headlines.map(headlineCard)),
    element(
      'div',
      { className: 'pair' },
      card(plotView(`${name}: the measurements and the model`, fitPlot(findings))),
      rows.length
        ? card(plotView(`${name}: restitution against impact speed`, restitutionPlot(findings)))
        : '',
    ),
    ...(rows.length ? bounces() : []),
  );
}

export const sheetHead = (report: LabReport): HTMLElement[] => [
  element('h2', {}, report.title.trim() || wordUntitled(report)),
  element(
    'p',
    { className: 'byline' },
    element('b', {}, wordStudent(report.student)),
    ` · ${wordDate(report.date)}`,
  ),
];

export const sheetConclusion = ({ conclusion }: LabReport): HTMLElement[] =>
  conclusion.trim() ? [element('h3', {}, 'Conclusion'), written(conclusion)] : [];

export function reportSheet(report: LabReport): HTMLElement {
  const { runs, answers } = report;
  const plot = comparisonPlot(runs);
  return element(
    'div',
    { className: 'lab-sheet' },
    element('div', { className: 'sheet-head' }, ...sheetHead(report)),
    runs.length > 1 ? comparisonView(runs.map(comparedRun)) : '',
    plot
      ? element(
          'figure',
          {},
          card(plotView('Restitution against impact speed, for each run', plot)),
        )
      : '',
    ...runs.map((run, i) => runSection(run, i + 1)),
    ...ownAnswers(answers),
    element('section', { className: 'conclusion' }, ...sheetConclusion(report)),
  );
}

/** A diagnosis, written out. */
import { element } from '../../../base/dom.ts';
import { withCode } from '../../../coding/editor/elements.ts';
import type { Diagnosis, Measures } from '../diagnosis.ts';
import type { Shown } from '../examine/visit.ts';
import { wordsFor } from '../words/checks.ts';
import { evidenceWords } from '../words/evidence.ts';
import { obstacleWords } from '../words/obstacles.ts';
import { measureWords, pageWords, sourceWords, untriedWords } from '../words/report.ts';

interface ReportEvents {
  replay(finding: Shown): void;
  showLine(line: number, message: string): void;
}

function itemFor(finding: Shown, measures: Measures, events: ReportEvents): HTMLElement {
  const { check, grade, line } = finding;
  const { fault, advice, symptom } = wordsFor(finding);
  // A symptom with no listing of its own says where its cure is.
  const fix = document.getElementById(`${symptom}-fix`)?.id ?? symptom;
  const item = element(
    'li',
    {},
    element(
      'p',
      {},
      element('span', { className: 'grade' }, pageWords.grades[grade]),
      ' ',
      element('b', {}, fault),
    ),
    element('p', {}, ...withCode(evidenceWords(finding, measures))),
    element('p', { className: 'advice' }, ...withCode(advice)),
    element(
      'div',
      { className: 'button-row' },
      element('button', { onclick: () => events.replay(finding) }, pageWords.replay),
      ...(line
        ? [element('button', { onclick: () => events.showLine(line, fault) }, pageWords.line(line))]
        : []),
      element('a', { href: `#${fix}` }, pageWords.fix),
    ),
  );
  item.dataset[grade] = check;
  return item;
}

export function reportOf(diagnosis: Diagnosis, events: ReportEvents): HTMLElement[] {
  const { verdict, obstacle, source, measures, findings, untried } = diagnosis;
  const paragraph = (className: string, text: string) =>
    element('p', { className }, ...withCode(text));
  const list = (items: HTMLElement[], className: string) =>
    items.length ? [element('ul', { className }, ...items)] : [];
  const passes = findings.filter(({ grade }) => grade === 'passed');
  const others = measures
    ? findings
        .filter(({ grade }) => grade !== 'passed')
        .map((each) => itemFor(each, measures, events))
    : [];
  const reason = obstacle ? [paragraph('reason', obstacleWords(obstacle))] : [];
  if (verdict === 'unknown') reason[0]?.setAttribute('role', 'alert');
  const left = untriedWords(untried);
  return [
    ...reason,
    ...list(others, 'findings'),
    ...(source
      ? [paragraph('reading', `${sourceWords(source)} ${measures ? measureWords(measures) : ''}`)]
      : []),
    ...list(
      passes.map((each) => element('li', {}, wordsFor(each).virtue ?? '')),
      'passes',
    ),
    ...(left ? [paragraph('untried', left)] : []),
    ...(findings.length ? [] : [paragraph('untried', pageWords.unchecked)]),
  ];
}

/** Answers to the class activities: one student's for their report, and everyone's for the teacher. */
import { element } from '../../../base/dom.ts';
import type { Answer } from '../../../coding/exercises/answers.ts';
import { scrollingTable } from '../../../notebook/export/html-table.ts';
import { predictionsFor, questionsIn, titleOf, type ClassQuestion } from '../answers.ts';
import { groupBy } from '../group.ts';
import type { LabReport } from '../notebook/format.ts';
import { ANSWER_WORDS, wordForeseen, wordStudent } from '../wording/notebook.ts';

const MOST_PREDICTIONS_SHOWN = 6;

export const written = (text: string) => element('p', { className: 'written' }, text);
const aside = (text: string) => element('p', { className: 'aside' }, text);

function marked({ answer, isRight }: Pick<Answer, 'answer' | 'isRight'>, lead = ''): HTMLElement {
  const mark = element('span', { className: 'mark', role: 'img' }, isRight ? '✓' : '✗');
  mark.setAttribute('aria-label', isRight ? ANSWER_WORDS.right : ANSWER_WORDS.wrong);
  const said = element(
    'span',
    {},
    element('span', { className: 'lead' }, lead && `${lead} `),
    answer,
  );
  return element('p', { className: `marked ${isRight ? 'right' : 'wrong'}` }, mark, said);
}

/** The first prediction, and the last answer if that differs. */
function given(answer: Answer, lead = ''): HTMLElement[] {
  const { prediction } = answer;
  if (!prediction) return [written(answer.answer)];
  const hasChanged = prediction.answer !== answer.answer;
  return [marked(prediction, lead), ...(hasChanged ? [marked(answer, ANSWER_WORDS.then)] : [])];
}

export const ownAnswers = (answers: Answer[]): HTMLElement[] =>
  [...groupBy(answers, ({ activity }) => activity)].map(([activity, own]) => {
    const entries = own.flatMap((answer) => [
      element('dt', {}, answer.title ?? '', element('span', {}, answer.question)),
      element(
        'dd',
        {},
        ...given(answer, ANSWER_WORDS.predicted),
        ...(answer.explanation?.trim()
          ? [aside(answer.why ?? ''), written(answer.explanation)]
          : []),
      ),
    ]);
    return element(
      'section',
      { className: 'own-answers' },
      element('h3', {}, activity),
      element('dl', {}, ...entries),
    );
  });

function tally(question: ClassQuestion): HTMLElement | string {
  const predictions = predictionsFor(question);
  if (!predictions.length) return '';
  const sum = (some: typeof predictions) => some.reduce((total, { count }) => total + count, 0);
  const bars = predictions.slice(0, MOST_PREDICTIONS_SHOWN).map((prediction) => {
    const bar = marked(prediction);
    bar.append(element('b', {}, String(prediction.count)));
    bar.style.setProperty('--share', `${(100 * prediction.count) / sum(predictions)}%`);
    return bar;
  });
  return element(
    'div',
    { className: 'tally demo-card' },
    element('h3', {}, titleOf(question.asked)),
    aside(question.asked.question),
    ...bars,
    aside(
      wordForeseen(
        sum(predictions.filter(({ isRight }) => isRight)),
        sum(predictions),
        sum(predictions.slice(MOST_PREDICTIONS_SHOWN)),
      ),
    ),
  );
}

function answersTable(
  activity: string,
  questions: ClassQuestion[],
  reports: LabReport[],
): HTMLElement {
  const head = ({ asked }: ClassQuestion) => [titleOf(asked), aside(asked.why ?? asked.question)];
  const cell = (answer?: Answer) =>
    element(
      'td',
      {},
      ...(answer ? given(answer) : []),
      answer?.explanation ? written(answer.explanation) : '',
    );
  const rows = reports
    .filter((report) => questions.some(({ answers }) => answers.has(report)))
    .map((report) => [
      element('th', { scope: 'row' }, wordStudent(report.student)),
      ...questions.map(({ answers }) => cell(answers.get(report))),
    ]);
  return scrollingTable(
    ANSWER_WORDS.caption(activity),
    [['Student'], ...questions.map(head)],
    rows,
  );
}

export const classAnswers = (reports: LabReport[]): HTMLElement[] =>
  [...groupBy(questionsIn(reports), ({ asked }) => asked.activity)].map(([activity, questions]) =>
    element(
      'section',
      {},
      element('h2', {}, activity),
      element('div', { className: 'tallies' }, ...questions.map(tally)),
      answersTable(activity, questions, reports),
    ),
  );

/** What is said of runs and reports. */
import { formatDigits, withUnit } from '../../../base/show-number.ts';
import { capital, counted } from '../../../base/words.ts';
import type { LabReport, LabRun } from '../notebook/format.ts';
import { KIND_NAMES } from './common.ts';

export const REPORT_PROBLEMS = {
  notReport: 'is not a lab report. A student saves one on the Lab report page.',
  damaged: 'is damaged or cut short. Ask for it again, as a saved file.',
  later: 'was made by a later version of this site. Reload the page, and try again.',
  tooLarge: 'is too large to be a lab report.',
};

export const NOT_STORED =
  'This browser’s storage is full or blocked, so this will be gone when the page closes. Save the report as a file to keep it.';

export const KEY_NOT_STORED =
  'This browser’s storage is full or blocked, so this list will be gone when the page closes. Press “Save with answers” to keep it.';

export const wordDate = (date: string): string =>
  new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' }).format(new Date(date));

export function wordRun({ findings, bounceCount, source, date, mass }: LabRun): string {
  const weight = mass ? ` The ball’s mass is ${withUnit(formatDigits(1000 * mass, 4), 'g')}.` : '';
  return `${capital(counted(bounceCount, 'bounce'))}, from ${KIND_NAMES[findings.kind]} in ${source}, on ${wordDate(date)}.${weight}`;
}

/** As in "tennis ball on wood". */
export const wordSetUp = ({ ball, floor }: LabRun): string =>
  [ball.trim(), floor.trim() && `on ${floor.trim()}`].filter(Boolean).join(' ');

export const wordStudent = (name: string): string => name.trim() || 'No name given';

export const wordUntitled = ({ runs, answers }: LabReport): string =>
  answers.length && !runs.length ? 'Predict, watch, explain' : 'How bouncy is a ball?';

/** As in "2 runs and 5 answers". */
export const wordContents = (runs: number, answers: number): string =>
  [(runs || !answers) && counted(runs, 'run'), answers && counted(answers, 'answer')]
    .filter(Boolean)
    .join(' and ');

export const ANSWER_WORDS = {
  right: 'Right',
  wrong: 'Wrong',
  predicted: 'Predicted:',
  then: 'After watching:',
  caption: (activity: string) => `${activity}: each first prediction, later answer and explanation`,
};

export const wordForeseen = (right: number, all: number, unlisted: number): string =>
  `${right} of ${all} right first time.${unlisted ? ` Not shown: ${counted(unlisted, 'other prediction')}.` : ''}`;

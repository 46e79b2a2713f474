/** What the class activities say. */
import { describeRange } from '../../base/show-number.ts';
import { listed } from '../../base/words.ts';
import { sayAnswer } from '../../coding/exercises/words.ts';
import type { NumberParam } from '../../notebook/params/params.ts';

export const NOT_KEPT =
  'This browser’s storage is full or blocked, so your answers will be gone when you leave this page, and will not reach your report. Write them down, or use another browser.';

export const sayPair = (first: string, second: string): string => `“${first}” before “${second}”`;

export const TRY_AGAIN = 'You can change your answer above, and check again.';

export const sayFirst = (answer: string): string => `Your first prediction is kept too: ${answer}.`;

export const sayNearest = (param: NumberParam, value: number): string =>
  `The run can only try ${describeRange(param)}, so it shows ${sayAnswer(value, param.unit)}.`;

const numbered = (numbers: number[]) =>
  `${numbers.length > 1 ? 'questions' : 'question'} ${listed(numbers.map(String))}`;

/** From the numbers of the questions that lack each. */
export const sayLeft = (unanswered: number[], unexplained: number[]): string =>
  [
    unanswered.length && `Still to answer: ${numbered(unanswered)}.`,
    unexplained.length && `Still to explain: ${numbered(unexplained)}.`,
  ]
    .filter(Boolean)
    .join(' ') || 'You have answered and explained every question.';

/** Finds, at build time, the pages that are class activities, and their questions in order. */
import { numbersOf, worded } from '../../coding/exercises/questions.ts';
import { pagesInOrder } from '../contents.ts';
import { exerciseNamed, pick, type Page } from './lookup.ts';

const QUESTION_TAG = /<(Round|OpenQuestion)\s[^>]*?\bname=["']([^"']+)[^>]*/g;
const BEFORE_UNIT = /(?<=\d) (?=(kg|m|s|J)\b)/g;

const attribute = (tag: string, name: string) =>
  new RegExp(`\\b${name}=(["'])(.*?)\\1`, 's').exec(tag)?.[2];

export async function activities() {
  return (await pagesInOrder())
    .map(({ id, filePath, data, body = '' }) => ({
      folder: id,
      file: filePath ?? id,
      title: data.title,
      questions: [...body.replace(/(`+)[^]*?\1/g, '').matchAll(QUESTION_TAG)].map(
        ([whole, tag, name]) => ({
          tag,
          name,
          title: attribute(whole, 'title'),
          question: attribute(whole, 'question'),
        }),
      ),
    }))
    .filter(({ questions }) => questions.length);
}

export async function activityNamed(page: Page, folder: string) {
  const byFolder = (await activities()).map((activity) => [activity.folder, activity] as const);
  return pick(page, 'activity', folder, Object.fromEntries(byFolder));
}

/** Where a question stands in its activity. */
export async function placeOf(page: Page, name: string) {
  const { title, questions } = await activityNamed(page, page.folder);
  const names = questions.map((question) => question.name);
  if (names.indexOf(name) !== names.lastIndexOf(name))
    throw new Error(`${page.file}: two questions are named "${name}".`);
  const number = pick(
    page,
    'question',
    name,
    Object.fromEntries(names.map((each, i) => [each, i + 1])),
  );
  return { activity: title, number, count: names.length };
}

export async function roundNamed(page: Page, name: string) {
  const { id, exercise } = await exerciseNamed(page, name);
  if (exercise.kind === 'mend' || !exercise.round)
    throw new Error(
      `${page.file}: "${name}" must be a prediction, choice or ranking, with the option round.`,
    );
  const { question, why } = exercise.round;
  const values = numbersOf(exercise);
  return {
    id,
    exercise,
    values,
    why,
    question: worded(question, values).replace(BEFORE_UNIT, '\u00a0'),
  };
}

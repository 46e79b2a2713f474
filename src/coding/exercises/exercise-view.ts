/** Brings the HTML of `components/Exercise.astro` to life. */
import { withCode } from '../editor/elements.ts';
import { element, find } from '../../base/dom.ts';
import type { ParamValues } from '../../notebook/params/params.ts';
import { onFirstUse } from '../../base/first-use.ts';
import type { Actions } from '../uses.ts';
import type { ParamStore } from '../../notebook/params/store.ts';
import { exercises } from './catalogue.ts';
import type { Exercise, Words } from './define.ts';
import { showSolved } from './solving.ts';
import { connectQuestion } from './question-view.ts';
import { sayRightGuess, worded } from './questions.ts';

/** Returns a function that shows one more hint, and in the end the worked solution. */
function connectHelp(root: HTMLElement, exercise: Exercise, store: ParamStore): () => void {
  const button = find(root, '[data-use=hint]');
  const list = find(root, '.help');
  const { hints = [], explanation } = exercise;
  let shown = 0;

  const paragraph = (title: string, words: Words<ParamValues>) =>
    element('p', {}, element('b', {}, `${title}. `), ...withCode(worded(words, store.values)));
  const answer = () =>
    exercise.kind === 'mend'
      ? element('pre', { className: 'wrapped' }, exercise.solutions[0].trim())
      : paragraph('Answer', sayRightGuess(exercise, store.values));
  const steps = [
    ...hints.map((hint, i) => () => element('div', {}, paragraph(`Hint ${i + 1}`, hint))),
    () => element('div', { tabIndex: -1 }, paragraph('Solution', explanation), answer()),
  ];
  store.subscribe(() => list.replaceChildren(...steps.slice(0, shown).map((step) => step())));

  return () => {
    if (shown === steps.length) return;
    const step = list.appendChild(steps[shown++]());
    button.textContent = shown < hints.length ? 'Another hint' : 'Show the solution';
    if (shown < steps.length) return;
    step.focus();
    button.hidden = true;
  };
}

function openExercise(root: HTMLElement, exercise: Exercise, store: ParamStore): Actions {
  const hint = connectHelp(root, exercise, store);
  if (exercise.kind !== 'mend') return { hint, check: connectQuestion(root, exercise, store) };

  // A hint needs no editor, so that loads later still.
  const cell = onFirstUse(
    find(root, '.use-alert'),
    () => import('./mending-view.ts'),
    ({ editMending }) => editMending(root, exercise, () => showSolved(root)),
  );
  return { hint, restore: cell, edit: async () => (await cell())?.focus() };
}

/** Fetches the exercise's own file, and returns a function that opens it. */
export async function fetchExercise(root: HTMLElement): Promise<(store: ParamStore) => Actions> {
  const exercise = await exercises[root.dataset.exercise ?? '']();
  return (store) => openExercise(root, exercise, store);
}

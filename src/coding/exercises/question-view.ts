/** The form of `components/parts/Guess.astro`, with the verdict and the run that follow it. */
import { element, find, showAlert } from '../../base/dom.ts';
import { LiveDemo } from '../../notebook/page/live-demo.ts';
import type { ParamValues } from '../../notebook/params/params.ts';
import type { ParamStore } from '../../notebook/params/store.ts';
import { unfold, withCode } from '../editor/elements.ts';
import type { Question } from './define.ts';
import { showSolved } from './solving.ts';
import { judgeQuestion, type Verdict } from './questions.ts';

/** For a choice this is the list of its radio buttons, which has a value as a field does. */
export const guessField = (root: HTMLElement) =>
  find<HTMLFormElement>(root, '.guess').elements.namedItem('guess') as { value: string };

/**
 * Returns a function that judges the guess and plays the run. It gives nothing if the guess cannot
 * be read. `shown` holds the run's numbers, where they are not the question's.
 */
export function connectQuestion(
  root: HTMLElement,
  exercise: Question,
  store: ParamStore,
  shown = store,
): () => Verdict | undefined {
  const [slot, watch, alert] = ['.verdict', '.watch', '.use-alert'].map((part) => find(root, part));
  let live: LiveDemo | undefined;
  /** The numbers that the verdict rests on. It does not outlast them. */
  let relied: ParamValues = {};
  const watched = () =>
    new Proxy(store.values, { get: (values, name: string) => (relied[name] = values[name]) });
  store.subscribe(() => {
    if (Object.keys(relied).some((name) => relied[name] !== store.values[name]))
      slot.replaceChildren();
  });
  return () => {
    slot.replaceChildren();
    showAlert(alert);
    relied = {};
    let verdict;
    try {
      verdict = judgeQuestion(exercise, watched(), guessField(root).value);
    } catch (error) {
      showAlert(alert, (error as Error).message);
      return undefined;
    }
    const { right, words } = verdict;
    slot.append(element('p', { className: right ? 'pass' : 'fail' }, ...withCode(words)));
    if (right) showSolved(root);
    watch.hidden = false;
    if (live) live.player.rebuild();
    live ??= new LiveDemo(unfold(watch), exercise.watch, shown);
    return verdict;
  };
}

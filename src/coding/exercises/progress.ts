/** Which exercises are solved. An exercise's id is its path, such as `lessons/falling/double-drop`. */
import { findAll } from '../../base/dom.ts';
import { storedRecord } from '../../base/record.ts';

export const progress = storedRecord<{ solved: string[] }>('progress', {
  version: 1,
  read: ({ solved }) => (Array.isArray(solved) ? { solved } : undefined),
});

export const solvedExercises = (): string[] => progress.load()?.solved ?? [];

/** Ticks the solved exercises on the page, and counts them in the sidebar. */
export function showProgress(): void {
  const solved = solvedExercises();
  for (const root of findAll(document, '[data-exercise]'))
    root.toggleAttribute('data-solved', solved.includes(root.dataset.exercise ?? ''));
  for (const tally of findAll(document, '.progress[data-exercises]')) {
    const ids = tally.dataset.exercises?.split(' ') ?? [];
    const done = ids.filter((id) => solved.includes(id)).length;
    if (!done) continue;
    tally.textContent = done < ids.length ? `${done}/${ids.length}` : '✓';
    tally.setAttribute('role', 'img');
    tally.title = `${done} of ${ids.length} exercises solved`;
  }
}

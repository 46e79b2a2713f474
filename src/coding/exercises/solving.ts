/** Changes the record of solved exercises, which every page shows but few write. */
import { progress, showProgress, solvedExercises } from './progress.ts';

export const markSolved = (id: string): boolean =>
  progress.save({ solved: [...new Set([...solvedExercises(), id])] });

export const markUnsolved = (ids: string[]): boolean =>
  progress.save({ solved: solvedExercises().filter((id) => !ids.includes(id)) });

export function showSolved(root: HTMLElement): void {
  markSolved(root.dataset.exercise ?? '');
  showProgress();
}

/** Connects a page's editable steps and exercises. */
import { findAll } from '../base/dom.ts';
import { pageNotebook } from '../notebook/page/page-notebook.ts';
import { connectUses } from './uses.ts';

function connectStep(root: HTMLElement) {
  connectUses(
    root,
    () => import('./editor/step-cell.ts'),
    async ({ editStep }) => {
      const cell = editStep(root, await pageNotebook());
      return { edit: () => cell.focus() };
    },
  );
}

function connectExercise(root: HTMLElement) {
  connectUses(
    root,
    async () => (await import('./exercises/exercise-view.ts')).fetchExercise(root),
    async (open) => open((await pageNotebook()).store),
  );
  root.onsubmit = (event) => event.preventDefault();
}

export function connectCoding(): void {
  findAll(document, '[data-step]').forEach(connectStep);
  findAll(document, '[data-exercise]:not(.round)').forEach(connectExercise);
}

/** A lesson's step, edited: the demos that use it follow the reader's version. */
import { element, find, findAll } from '../../base/dom.ts';
import { camelCase } from '../../base/words.ts';
import type { PageNotebook } from '../../notebook/page/page-notebook.ts';
import { replaceStep } from '../../notebook/page/step-edits.ts';
import { compile } from '../sandbox/compile.ts';
import { standIn } from '../sandbox/stand-in.ts';
import { Cell } from './cell.ts';
import { rehearse, withResultsLike } from './rehearse.ts';
import { say } from './words.ts';

export function editStep(listing: HTMLElement, { store, demoNamed }: PageNotebook): Cell {
  const name = camelCase(listing.dataset.step ?? '');
  const demos = findAll(document, 'fb-demo').map((root) => ({
    root,
    demo: demoNamed(root.dataset.demo ?? ''),
  }));
  const gapTo = (root: HTMLElement) =>
    Math.abs(root.getBoundingClientRect().top - listing.getBoundingClientRect().top);

  const cell = new Cell(listing, {
    action: 'Run',
    clear: () => replaceStep(name),
    async run(attempt) {
      const program = compile(attempt.code, cell.original);
      const [nearest] = demos
        .filter(({ demo }) => demo.steps?.[name])
        .sort((a, b) => gapTo(a.root) - gapTo(b.root));
      const original = nearest?.demo.steps?.[name];
      if (!original) throw new Error(say.noDemo());
      const edited = standIn(attempt.runnerFor(program), attempt.fail);
      const step = program.answers ? withResultsLike(original, edited) : edited;
      replaceStep(name, step);
      await rehearse(nearest.demo, store.values, { [name]: step });
      const show = () => {
        nearest.root.scrollIntoView({ block: 'center' });
        find(nearest.root, 'canvas.stage').focus({ preventScroll: true });
      };
      const link = element('button', { className: 'link', onclick: show }, nearest.demo.title);
      attempt.say(...say.runsIn(link));
    },
  });
  return cell;
}

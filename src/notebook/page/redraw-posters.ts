import { findAll } from '../../base/dom.ts';
import { toSvg } from '../../draw/svg.ts';
import type { Demo } from '../demo.ts';
import type { ParamValues } from '../params/params.ts';
import { StepPending } from '../playback/step.ts';
import { picturesOf, posterRun } from './poster.ts';

/** Draws a demo's posters for these values, and shows them. If it cannot, they are left hidden. */
export function redrawPosters(root: HTMLElement, demo: Demo, values: ParamValues): void {
  const posters = findAll(root, '.poster');
  for (const poster of posters) poster.hidden = true;
  try {
    const [stage, ...panels] = picturesOf(posterRun(demo, values));
    for (const poster of posters) {
      const { panel } = poster.parentElement?.dataset ?? {};
      poster.innerHTML = toSvg(panel ? panels[Number(panel)] : stage);
      poster.hidden = false;
    }
  } catch (error) {
    if (!(error instanceof StepPending)) reportError(error);
  }
}

/** What the buttons of a phone's dock do: `components/parts/DockBar.astro`. */
import { element, find, findAll } from '../../base/dom.ts';
import { Surface } from '../../draw/surface.ts';
import type { LiveDemo } from './live-demo.ts';

/** Shows each plot in turn over the stage, since on a phone the plots themselves scroll away. */
function plotSwitch(live: LiveDemo, button: HTMLElement): () => void {
  const { root, demo, player } = live;
  const plots = findAll(root, '.panels [data-panel]').flatMap(
    ({ dataset }) => demo.plots?.[Number(dataset.panel)] ?? [],
  );
  const canvas = element('canvas', { className: 'docked-plot', hidden: true });
  find(root, '.stage-picture').append(canvas);
  let surface: Surface | undefined;
  let chosen = plots.length;
  live.onShow.add((run) => {
    if (surface) surface.adaptPen = live.stage.surface.adaptPen;
    if (surface?.size.width && plots[chosen])
      surface.paint(run.panelPicture(plots[chosen], surface.size));
  });
  return () => {
    chosen = (chosen + 1) % (plots.length + 1);
    canvas.hidden = !plots[chosen];
    button.setAttribute('aria-pressed', String(!canvas.hidden));
    surface ??= new Surface(canvas, player.refresh);
    player.refresh();
  };
}

/** Folding tucks every dock above the screen but for its bar, so no text moves. */
const foldSwitch = (button: HTMLElement) => (): void => {
  const folded = document.documentElement.classList.toggle('docks-folded');
  for (const button of findAll(document, '[data-dock=fold]'))
    button.setAttribute('aria-pressed', String(folded));
  if (folded) scrollBy(0, button.getBoundingClientRect().top - 3);
};

export const openTool = (live: LiveDemo, button: HTMLElement): (() => void) =>
  button.dataset.dock === 'plot' ? plotSwitch(live, button) : foldSwitch(button);

/** The Data drawer under a demo. */
import { element, find } from '../../base/dom.ts';
import type { LiveDemo } from '../page/live-demo.ts';
import { panelHeight } from '../page/poster.ts';
import type { Run } from '../playback/run.ts';
import { formatCount } from '../../base/show-number.ts';
import { href } from '../../base/href.ts';
import { saveCsv } from './csv.ts';
import { htmlTable } from './html-table.ts';
import { savePng, saveSvg } from './image.ts';
import { bounceTable, traceTable } from './tables.ts';

/** The count is of every bounce, though a long run lists only some. */
function describeBounces({ demo, timeline }: Run, listed: number): string {
  const total = timeline.recording.impactTotal;
  const count = `Bounces ${demo.heavy ? 'so far' : 'in this run'}: ${formatCount(total)}`;
  return listed < total ? `${count}, of which the file lists ${formatCount(listed)}` : count;
}

export function openTool(
  { root, demo, player, stage, onShow }: LiveDemo,
  details: HTMLElement,
): void {
  const drawer = find(details, '.drawer');
  const name = root.dataset.demo ?? 'playground';
  const button = (label: string, save: (run: Run) => unknown) =>
    element('button', { onclick: () => player.run && save(player.run) }, label);
  /** The stage as the reader has framed it, above each plot at the same width. */
  function picturesOf(run: Run) {
    const [width, height] = [stage.surface.size.width, stage.surface.size.height].map(Math.round);
    return [
      run.stagePicture({ width, height }, stage.camera.adjust),
      ...(demo.plots ?? []).map((panel) =>
        run.panelPicture(panel, { width, height: panelHeight(panel) }),
      ),
    ];
  }
  const traceButton = button('Trace CSV', (run) => {
    const trace = traceTable(run);
    if (trace) saveCsv(`${name}-trace`, trace);
  });
  const bouncesButton = button('Bounces CSV', (run) =>
    saveCsv(`${name}-bounces`, bounceTable(run)),
  );
  const tableSlot = element('div');
  drawer.append(
    element(
      'p',
      { className: 'button-row' },
      traceButton,
      bouncesButton,
      button('SVG', (run) => saveSvg(name, picturesOf(run))),
      button('PNG', (run) => savePng(name, picturesOf(run))),
      element('a', { href: href('/lab/') }, 'Measure a CSV in the lab'),
    ),
    tableSlot,
  );

  // Rebuilt only when its rows change, so that a screen reader keeps its place.
  let shown = '';
  onShow.add((run) => {
    const { impacts, impactTotal } = run.timeline.recording;
    if (!details.matches('[open]')) return;
    const ends = Object.values(impacts).map((list) => [list[0], list.slice(0, 100).at(-1)]);
    const summary = JSON.stringify([impactTotal, ends]);
    if (summary === shown) return;
    if (!shown) traceButton.hidden = !traceTable(run);
    shown = summary;
    const table = bounceTable(run);
    bouncesButton.hidden = !table.rows.length;
    tableSlot.replaceChildren(
      table.rows.length
        ? htmlTable(describeBounces(run, table.rows.length), table)
        : element('p', {}, 'Nothing bounces in this run.'),
    );
  });
  details.addEventListener('toggle', player.refresh);
  player.refresh();
}

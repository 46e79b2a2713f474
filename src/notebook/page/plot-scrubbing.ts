import { listenToPlotDrags } from '../../draw/plot-drags.ts';
import type { LiveDemo } from './live-demo.ts';

/** Dragging along a plot of time moves the demo to that moment. */
export function connectPlotScrubbing({ demo, panels, player }: LiveDemo): void {
  function seek(share: number) {
    if (!player.run) return;
    const [from, to] = player.run.plotSpan;
    player.seek(from + share * (to - from));
  }
  demo.plots?.forEach((plot, i) => 'series' in plot && listenToPlotDrags(panels[i], seek));
}

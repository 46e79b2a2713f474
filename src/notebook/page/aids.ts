/** What a page needs only once its reader starts to use it. */
import type { ParamStore } from '../params/store.ts';
import { forEveryDemo } from './awake.ts';
import { showCarriedNumbers } from './carried-numbers.ts';
import { keepFocusInSight } from './dock-focus.ts';
import { skipFarSectionsInDrags } from './far-sections.ts';
import { connectLighting } from './lighting.ts';
import { connectPlotScrubbing } from './plot-scrubbing.ts';

export function connectAids(store: ParamStore): void {
  keepFocusInSight();
  skipFarSectionsInDrags(store);
  connectLighting();
  forEveryDemo(showCarriedNumbers);
  forEveryDemo(connectPlotScrubbing);
}

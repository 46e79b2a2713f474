import { clamp } from '../base/number.ts';
import { PLOT_MARGIN } from './plot.ts';
import type { Surface } from './surface.ts';

const FINGER_SLOP = 8;

/** Tells `listener` how far along a plot's x axis, from 0 to 1, a pointer is pressed or dragged. */
export function listenToPlotDrags(plot: Surface, listener: (share: number) => void): void {
  const report = (event: PointerEvent) => {
    const { left, right } = PLOT_MARGIN;
    if (event.buttons === 1)
      listener(clamp((plot.locate(event).x - left) / (plot.size.width - left - right), 0, 1));
  };
  // A finger may be starting a scroll, so it counts only once it has moved sideways.
  let pressedAt: number | undefined;
  plot.canvas.onpointerdown = (event) => {
    pressedAt = event.clientX;
    if (event.pointerType !== 'touch') report(event);
  };
  plot.canvas.onpointermove = (event) => {
    pressedAt ??= event.clientX; // This script may arrive in the middle of the first drag.
    if (event.pointerType === 'touch' && Math.abs(event.clientX - pressedAt) < FINGER_SLOP) return;
    pressedAt = Infinity;
    report(event);
  };
}

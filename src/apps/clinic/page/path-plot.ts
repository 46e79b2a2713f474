import { extentOf } from '../../../base/series.ts';
import type { Plot } from '../../../draw/plot.ts';
import type { Finding } from '../judge/finding.ts';
import { between, spread, turns, type Path } from '../judge/path.ts';
import { unitOf } from '../words/phrases.ts';
import { pageWords } from '../words/report.ts';
import { isUpward } from './scene-view.ts';

/** A path against time, along the axis that shows the finding best, with its moment marked. */
export function plotOf(whole: Path, [from, to]: number[], finding?: Finding): Plot {
  const path = between(whole, from, to);
  const usual =
    spread(path.y) > 0.1 * spread(path.x) ? 'y' : turns(path) && !spread(path.x) ? 'angle' : 'x';
  const axis = finding?.axis ?? usual;
  // Up on the screen is up on the plot.
  const flips = axis === 'y' && !isUpward(whole);
  const bottom = path.stage?.height ?? extentOf(path.y)[1];
  const values =
    axis === 'angle'
      ? (path.angle ?? []).map((angle) => (angle * 180) / Math.PI)
      : path[axis].map((value) => (flips ? bottom - value : value));
  const points = values.map((y, i) => ({ x: path.t[i], y })).filter(({ y }) => Number.isFinite(y));
  const moment = finding?.time
    ? points.findLast(({ x }) => x <= (finding.time ?? 0) + 1e-6)
    : undefined;
  const [low, high] = extentOf(points.map(({ y }) => y));
  const margin = 0.06 * (high - low) || 1;
  return {
    x: { label: pageWords.plot.time, unit: 's', range: [from, to] },
    y: {
      label: pageWords.plot[flips ? 'height' : axis],
      unit: axis === 'angle' ? '°' : unitOf(path.pixel === 1),
      range: points.length ? [low - margin, high + margin] : undefined,
    },
    series: [
      { points, colour: 'blue' },
      ...(moment
        ? [
            {
              points: [moment],
              colour: 'red',
              dotSize: 5,
              style: 'dots',
              label: pageWords.plot.moment,
            } as const,
          ]
        : []),
    ],
  };
}

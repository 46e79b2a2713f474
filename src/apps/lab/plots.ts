/** The lab's plots. */
import { extentOf } from '../../base/series.ts';
import type { Point } from '../../core/index.ts';
import type { Colour } from '../../draw/palette.ts';
import type { Axis, Plot, Range, Series } from '../../draw/plot.ts';
import { tickSpacing } from '../../draw/ticks.ts';
import { known, thinned, type Findings, type Kind, type LabResult } from './result.ts';

const MOST_BOUNCES_PLOTTED = 200;

export function paddedRange(values: number[], padding: number): Range {
  const [low, high] = extentOf(values);
  const pad = padding * (high - low || 1);
  return [low - pad, high + pad];
}

const QUANTITIES: Record<Kind, string> = {
  track: 'height',
  impacts: 'time in the air',
  flights: 'time in the air',
  peaks: 'peak height',
  drops: 'height',
  speeds: 'speed',
};

function axesOf({ kind, chart }: Findings, unused: Point[]): { x: Axis; y: Axis } {
  const { shape, xUnit, yUnit, data, model } = chart;
  const all = [...data, ...model, ...unused];
  const quantity = QUANTITIES[kind];
  const counts = quantity === QUANTITIES.impacts ? 'flight' : 'bounces so far';
  const across = { track: 'time', decay: counts, pairs: `${quantity} before` }[shape];
  return {
    x: {
      label: across,
      unit: xUnit,
      whole: shape === 'decay',
      range: paddedRange(
        all.map(({ x }) => x),
        0.02,
      ),
    },
    y: {
      label: shape === 'pairs' ? `${quantity} after` : quantity,
      unit: yUnit,
      range: paddedRange([0, ...all.map(({ y }) => y)], 0.03),
    },
  };
}

export function fitPlot(findings: Findings, unused: Point[] = []): Plot {
  const { data, model } = findings.chart;
  const left: Series = {
    points: unused,
    label: 'not used',
    colour: 'muted',
    style: 'dots',
    opacity: 0.45,
  };
  return {
    ...axesOf(findings, unused),
    series: [
      {
        points: data,
        label: 'measured',
        colour: 'blue',
        style: 'dots',
        dotSize: 3.5,
        opacity: data.length > 60 ? 0.35 : 1,
      },
      { points: model, label: 'model', colour: 'ink', opacity: 0.8 },
      ...(unused.length ? [left] : []),
    ],
  };
}

/** Small residuals read better in a unit a thousand times smaller. */
const FINER: Record<string, string> = { m: 'mm', s: 'ms', 'm/s': 'mm/s' };

export function residualPlot(result: LabResult): Plot {
  const { x, y } = axesOf(result, result.unused);
  const finer = FINER[result.chart.yUnit];
  const factor = finer ? 1000 : 1;
  const misses = result.residuals.map((point) => ({ x: point.x, y: point.y * factor }));
  const largest = Math.max(
    1e-4 * (y.range?.[1] ?? 1) * factor,
    ...misses.map((point) => Math.abs(point.y)),
  );
  // The plot has room for few ticks, so it ends on round numbers to be sure of one each side of 0.
  const reach = tickSpacing(1.1 * largest, 1);
  return {
    x,
    y: { label: 'residual: measured − model', unit: finer ?? y.unit, range: [-reach, reach] },
    series: [{ points: misses, colour: 'red', style: 'dots' }],
  };
}

const pointsOf = ({ bounces }: Findings) =>
  thinned(bounces, MOST_BOUNCES_PLOTTED).map(({ speed, restitution }) => ({
    x: speed,
    y: restitution.value,
    margin: restitution.margin,
  }));

function speedAxes(points: Point[], hasSpeeds: boolean) {
  const [low, high] = extentOf(points.map(({ y }) => y));
  const middle = (low + high) / 2;
  const fastest = 1.08 * extentOf(points.map(({ x }) => x))[1];
  return {
    x: {
      label: 'impact speed',
      unit: hasSpeeds ? 'm/s' : '% of the fastest',
      range: [0, fastest] as const,
    },
    y: { label: 'e', range: paddedRange([middle - 0.05, middle + 0.05, low, high], 0.15) },
  };
}

export function restitutionPlot(findings: Findings): Plot {
  const points = pointsOf(findings);
  const axes = speedAxes(points, findings.hasSpeeds);
  const e = known(findings.restitution)?.value ?? 0;
  const bars = points.flatMap(({ x, y, margin }): Series[] =>
    margin
      ? [
          {
            points: [
              { x, y: y - margin },
              { x, y: y + margin },
            ],
            colour: 'orange',
            opacity: 0.5,
          },
        ]
      : [],
  );
  return {
    ...axes,
    series: [
      { points, label: 'each bounce', colour: 'orange', style: 'dots' },
      {
        points: axes.x.range.map((x) => ({ x, y: e })),
        label: 'average',
        colour: 'muted',
        style: 'dashed',
      },
      ...bars,
    ],
  };
}

const COLOURS: Colour[] = ['blue', 'orange', 'green', 'purple', 'red'];

/** Every bounce of the runs that have true speeds, for as many runs as can be told apart. */
export function comparisonPlot(runs: { name: string; findings: Findings }[]): Plot | undefined {
  const series = runs
    .filter(({ findings }) => findings.hasSpeeds && findings.bounces.length)
    .slice(-2 * COLOURS.length)
    .map(({ name, findings }, i): Series => ({
      points: pointsOf(findings),
      label: name.length > 22 ? `${name.slice(0, 21)}…` : name,
      colour: COLOURS[i % COLOURS.length],
      style: i % 2 ? 'rings' : 'dots',
    }));
  return series.length > 1
    ? {
        ...speedAxes(
          series.flatMap(({ points }) => points),
          true,
        ),
        series,
      }
    : undefined;
}

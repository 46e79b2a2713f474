/** A demo with one set of parameter values, from its start to its pictures. */
import { clamp } from '../../base/number.ts';
import type { Matrix } from '../../draw/matrix.ts';
import { fit, type Picture, type Size } from '../../draw/picture.ts';
import { plotPicture, type Range } from '../../draw/plot.ts';
import { shareBarPicture } from '../../draw/share-bar.ts';
import { ghostsOf } from '../../draw/walk.ts';
import { settle, type Demo, type Panel } from '../demo.ts';
import type { ParamValues } from '../params/params.ts';
import { pastOf } from './past.ts';
import { pulledBack } from './pull-back.ts';
import type { Input } from './simulation.ts';
import type { Steps } from './step.ts';
import { timeSeries } from './time-series.ts';
import { Timeline } from './timeline.ts';

const DEFAULT_DURATION = 6;

const durationOf = (demo: Demo, values: ParamValues) =>
  settle(demo.duration ?? DEFAULT_DURATION, values);

export const posterTimeOf = (demo: Demo, values: ParamValues): number =>
  settle(demo.poster ?? 0.4 * durationOf(demo, values), values);

const measuredSeries = (panels: Panel[] = []) =>
  panels.flatMap((panel) => ('series' in panel ? panel.series : []));

export class Run {
  readonly demo: Demo;
  readonly values: ParamValues;
  readonly timeline: Timeline;
  /** The lesson's own code, run beside the reader's edit. */
  readonly original?: Run;
  /** Is not run ahead, because another run is about to replace it. */
  hurried = false;
  /** What running ahead took. */
  lookAheadMs = 0;
  #plotFrom = 0;

  constructor(demo: Demo, values: ParamValues, edits: Steps = {}) {
    this.demo = demo;
    this.values = values;
    const series = measuredSeries(demo.plots);
    this.timeline = new Timeline(
      demo.start(values, { ...demo.steps, ...edits }),
      durationOf(demo, values),
      (state) => series.map(({ value }) => value(state, values)),
    );
    if (Object.keys(edits).length) this.original = new Run(demo, values);
  }

  get posterTime(): number {
    return posterTimeOf(this.demo, this.values);
  }

  /** Simulated seconds for each real one. */
  get speed(): number {
    return settle(this.demo.speed ?? 1, this.values);
  }

  /** The span of the time plots. It slides only when the cursor would leave it, so never under a drag. */
  get plotSpan(): Range {
    const { time, duration, earliest } = this.timeline;
    this.#plotFrom = Math.max(earliest, clamp(this.#plotFrom, time - duration, time));
    return [this.#plotFrom, this.#plotFrom + duration];
  }

  seek(time: number): void {
    this.timeline.seek(time);
    this.original?.seek(time);
  }

  input(input: Input): void {
    this.timeline.input(input);
    this.original?.input(input);
  }

  /** A reader's code answers a little at a time, so it is never run ahead. */
  lookAhead(): void {
    if (this.hurried) return;
    const start = performance.now();
    if (this.original) this.original.lookAhead();
    else if (!this.demo.heavy) this.timeline.lookAhead();
    this.lookAheadMs = performance.now() - start;
  }

  #shapes() {
    return this.demo.draw(this.timeline.state, this.values, pastOf(this.timeline));
  }

  stagePicture(size: Size, adjust = (matrix: Matrix) => matrix): Picture {
    const ghosts = this.original ? ghostsOf(this.original.#shapes()) : [];
    const picture = {
      width: size.width,
      height: size.height,
      matrix: fit(settle(this.demo.bounds, this.values), size),
      shapes: [...this.#shapes(), ...ghosts],
    };
    // In a crowd some ball is always flying off.
    const follows = this.timeline.lastInput !== undefined && !this.demo.heavy;
    return { ...picture, matrix: adjust(follows ? pulledBack(picture) : picture.matrix) };
  }

  panelPicture(panel: Panel, size: Size): Picture {
    const { timeline, values, plotSpan } = this;
    if ('bar' in panel)
      return shareBarPicture(panel.bar(timeline.state, values, pastOf(timeline)), size);
    if ('chart' in panel)
      return plotPicture(panel.chart(timeline.state, values, pastOf(timeline)), size);
    const first = measuredSeries(this.demo.plots).indexOf(panel.series[0]);
    return plotPicture(
      {
        x: { label: 'time', unit: 's', range: plotSpan },
        y: {
          label: panel.label,
          unit: panel.unit,
          range: panel.range && settle(panel.range, values),
        },
        series: timeSeries(panel, first, plotSpan, timeline, this.original?.timeline),
        cursor: timeline.time,
      },
      size,
    );
  }
}

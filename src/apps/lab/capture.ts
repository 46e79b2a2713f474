/** What passes between the lab's page and its two instruments, Listen and Watch. */
import type { Point } from '../../core/index.ts';
import type { Estimate } from './fit/statistics.ts';

export type Instrument = 'listen' | 'watch';

export type Captured =
  | {
      kind: 'impacts';
      /** Seconds, in order: only the taps that count. */
      times: number[];
      /** Which of them were worked out rather than heard, by index. They are not measurements. */
      inferred?: number[];
    }
  | {
      kind: 'track';
      /** True seconds as x, and pixels as y, growing either way. */
      points: Point[];
      /** Each point's frame, as the reader sees it numbered. Without them, the points are counted. */
      frames?: number[];
      /** Without it there is an e, but no g. */
      pixelsPerMetre?: number;
      /** When the drop itself ended. Without it there is no drop height, but only a rebound's. */
      firstLanding?: number;
      /** The margins are widened to reach it. */
      openFit?: OpenFit;
      /** Perspective would explain whatever looks like air in it, so none is looked for. */
      isAirless?: boolean;
    };

/** What a video's flights give if tilt, wandering and air are all allowed, whether or not they show. */
export interface OpenFit {
  restitution?: Required<Estimate>;
  /** In pixels a second squared. */
  gravity: Required<Estimate>;
  /** By what share the scale may differ between the drop's foot and its middle. */
  stretch: number;
}

/** The fit, in the seconds and pixels that were handed over, for drawing over the recording. */
export interface CaptureFit {
  /** For a track, the fitted arcs from the release on. */
  curve: Point[];
  /** The times of the taps that the fit left out. */
  leftOut: number[];
}

export interface Bench {
  /** Empty, in sight, and the instrument's own until `signal` is aborted. */
  slot: HTMLElement;
  /** Aborted when the reader turns to another recording: stop, and let go of everything. */
  signal: AbortSignal;
  /**
   * Fits, shows and keeps a measurement. Where a recording has several drops, `drop` counts them
   * from 1. Each is a run of its own, which a later call corrects. Gives nothing if the fit failed,
   * which the page explains, or if a later call overtook this one.
   */
  deliver(captured: Captured, drop?: number): Promise<CaptureFit | undefined>;
  /** Opens an instrument afresh, in place of this one. */
  use(instrument: Instrument, file?: File): void;
}

/** Exported as `open` by an instrument's `index.ts`. With no file, the reader pressed its button. */
export type OpenInstrument = (bench: Bench, file?: File) => void | Promise<void>;

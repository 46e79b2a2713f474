/** Recordings to try. All are generated, and each says so in its first line. */
import type { Point } from '../../core/index.ts';
import { realBalls } from '../../notebook/real-balls.ts';
import type { Series } from '../../draw/plot.ts';
import { film, impactTimes, seededNoise, trackCsv } from './generate.ts';

interface Sample {
  label: string;
  hint: string;
  text: string;
  sketch: Series;
}

/** A title that gives the truth away, a header, and the rows. */
const recording = (e: number, how: string, header: string, rows: (number | string)[]) =>
  [`Generated: e = ${e} ${how}`, header, ...rows].join('\n');

function video(): Sample {
  const { restitution } = realBalls.tennis;
  const track = film(
    { height: 1.2, restitution },
    { rate: 60, seconds: 4, held: 0.4, noise: 0.002, seed: 2 },
  );
  return {
    label: 'Tennis ball',
    hint: 'a video, tracked',
    text: trackCsv(`Generated: e = ${restitution} with 2 mm of noise`, track),
    sketch: { points: track, colour: 'blue' },
  };
}

function sound(): Sample {
  const { restitution } = realBalls.tableTennis;
  const noise = seededNoise(1);
  const times = impactTimes({ height: 0.3, restitution }, 14).map((time) => time + 0.001 * noise());
  return {
    label: 'Table tennis ball',
    hint: 'taps, timed by sound',
    text: recording(
      restitution,
      'with 1 ms of noise',
      'Event time (s)',
      times.map((time) => time.toFixed(3)),
    ),
    sketch: {
      points: times.map((x, k) => ({ x, y: restitution ** k })),
      colour: 'green',
      style: 'bars',
    },
  };
}

function ruler(): Sample {
  const { restitution } = realBalls.basketball;
  const noise = seededNoise(2);
  const peaks = Array.from({ length: 6 }, (_, x): Point => ({
    x,
    y: Math.round(180 * restitution ** (2 * x) + noise()),
  }));
  return {
    label: 'Basketball',
    hint: 'peaks, read off a ruler',
    text: recording(
      restitution,
      'with 1 cm of noise',
      'Peak height (cm)',
      peaks.map(({ y }) => y),
    ),
    sketch: { points: peaks, colour: 'orange', style: 'marked' },
  };
}

function pixels(): Sample {
  const drop = { height: 0.5, restitution: 0.62 };
  const track = film(drop, { rate: 240, seconds: 1.6, held: 0.2, noise: 0.001, seed: 4 });
  return {
    label: 'Marble',
    hint: 'raw frames and pixels',
    text: recording(
      drop.restitution,
      'at 240 frames a second and 1200 pixels a metre',
      'frame;y (px)',
      track.map(({ y }, frame) => `${frame};${Math.round(700 - 1200 * y)}`),
    ),
    sketch: { points: track.map(({ x, y }) => ({ x, y: drop.height - y })), colour: 'purple' },
  };
}

export const samples: Sample[] = [video(), sound(), ruler(), pixels()];

/** The picture of a sound: its outline, a mark on each tap, and the flights that the taps imply. */
import { stepsOf } from '../../../base/series.ts';
import { pixelPicture, type Picture, type Size } from '../../../draw/picture.ts';
import { dot, line, polygon, text, type Shape } from '../../../draw/shapes.ts';
import { tickLabel, ticks, tickSpacing } from '../../../draw/ticks.ts';
import { withUnit } from '../../../base/show-number.ts';
import { OUTLINE_RATE } from './hearing.ts';
import type { SoundMark } from './marks.ts';
import { KIND_NAMES } from './wording.ts';

export interface Waveform {
  outline: number[];
  marks: SoundMark[];
  /** The seconds at the picture's two edges. */
  from: number;
  to: number;
}

/** Heights in pixels, up from the bottom. */
const ROWS = { axis: 11, wave: 66, reach: 42, labels: 118, floor: 136 };
/** Sound quieter than this is not stretched to fill the picture, so that silence looks silent. */
const QUIET = 0.003;

function outlineShape({ outline, from, to }: Waveform, width: number): Shape {
  const indexAt = (x: number) => Math.floor((from + ((to - from) * x) / width) * OUTLINE_RATE);
  const columns = Array.from({ length: Math.ceil(width) }, (_, x) =>
    Math.max(0, ...outline.slice(Math.max(0, indexAt(x)), Math.max(0, indexAt(x + 1) + 1))),
  );
  const loudest = columns.reduce((a, b) => Math.max(a, b), QUIET);
  // The square root keeps the last faint taps in sight beside the first.
  const side = (sign: number) =>
    columns.map((value, x) => ({
      x,
      y: ROWS.wave + sign * (0.4 + ROWS.reach * Math.sqrt(value / loudest)),
    }));
  return polygon([...side(1), ...side(-1).reverse()], { fill: 'blue', opacity: 0.8 });
}

/** A flight's height goes as the square of its time, so a wrong tap shows as a broken staircase. */
function flightShapes(places: number[], room: number): Shape[] {
  const widths = stepsOf(places);
  const widest = Math.max(...widths);
  return widths.map((width, k) => {
    const points = Array.from({ length: 25 }, (_, step) => {
      const share = step / 24;
      const up = 4 * share * (1 - share) * room * (width / widest) ** 2;
      return { x: places[k] + share * width, y: ROWS.floor + up };
    });
    return line(points, { stroke: 'orange', width: 1.8 });
  });
}

function markShapes(marks: SoundMark[], xOf: (time: number) => number): Shape[] {
  const counted = marks.filter((mark) => mark.counted);
  const written: { x: number; y: number; half: number }[] = [];
  // What is odd is labelled first, and a label that would run into another is left off.
  const oddFirst = [...marks].sort((a, b) => +(b.kind === 'missed') - +(a.kind === 'missed'));
  return oddFirst.flatMap((mark) => {
    const x = xOf(mark.time);
    const isHeard = mark.counted && mark.kind !== 'missed';
    const colour = isHeard ? 'orange' : mark.counted ? 'red' : 'muted';
    const [top, y] = mark.counted
      ? [ROWS.floor, ROWS.labels]
      : [ROWS.wave + ROWS.reach - 8, ROWS.wave - ROWS.reach + 1];
    const label = isHeard ? String(counted.indexOf(mark) + 1) : KIND_NAMES[mark.kind];
    const half = 3.3 * label.length + 2;
    const hasRoom = written.every(
      (other) => other.y !== y || Math.abs(other.x - x) > other.half + half,
    );
    if (hasRoom) written.push({ x, y, half });
    const stem = mark.counted ? [ROWS.wave - ROWS.reach, ROWS.labels - 9] : [y + 8, top];
    return [
      line(
        stem.map((height) => ({ x, y: height })),
        { stroke: colour, width: 1, dash: isHeard ? undefined : 'dashed', opacity: 0.7 },
      ),
      dot(
        { x, y: top },
        isHeard ? { fill: colour } : { fill: 'paper', stroke: colour, width: 1.5 },
        3.5,
      ),
      ...(hasRoom
        ? [text({ x, y }, label, { colour, align: 'center', size: 12, bold: mark.counted })]
        : []),
    ];
  });
}

export function waveformPicture(waveform: Waveform, size: Size): Picture {
  const { marks, from, to } = waveform;
  const xOf = (time: number) => ((time - from) / (to - from)) * size.width;
  const landings = marks.filter(({ counted }) => counted).map(({ time }) => xOf(time));
  const axis = ticks(Math.max(0, from), to, tickSpacing(to - from, size.width / 60))
    .filter((time) => xOf(time) > 14 && xOf(time) < size.width - 14)
    .map((time) =>
      text({ x: xOf(time), y: ROWS.axis }, withUnit(tickLabel(time), 's'), {
        colour: 'muted',
        align: 'center',
        size: 12,
      }),
    );
  const floor = [0, size.width].map((x) => ({ x, y: ROWS.floor }));
  return pixelPicture(
    [
      line(floor, { stroke: 'rule' }),
      outlineShape(waveform, size.width),
      ...flightShapes(landings, size.height - ROWS.floor - 10),
      ...markShapes(marks, xOf),
      ...axis,
    ],
    size,
  );
}

/** Takes a demo through all that a reader can do to it, and looks at its pictures as a phone shows them. */
import { readFileSync } from 'node:fs';
import { apply, scaleOf } from '../../src/draw/matrix.ts';
import { paint } from '../../src/draw/paint.ts';
import { textWidth } from '../../src/draw/text-width.ts';
import { walk } from '../../src/draw/walk.ts';
import { aspectOf, panelHeight } from '../../src/notebook/page/poster.ts';
import { defaultsOf, endsOf } from '../../src/notebook/params/params.ts';
import { Run } from '../../src/notebook/playback/run.ts';
import { grabbables } from '../../src/draw/grabbables.ts';
import { Hand } from '../../src/notebook/stage/hand.ts';

/** The page's column at 360 px, and the height that a dock has on a short phone. */
const PHONE = { width: 326, tallest: 240 };
/** Shares of a run's duration. */
const MOMENTS = [0, 0.08, 0.25, 0.5, 0.75, 1];
/** Pixels a second, with y down: what the arrow keys give. */
const THROWS = { up: { x: 60, y: -420 }, left: { x: -420, y: -60 }, right: { x: 420, y: -60 } };
/** Pixels. A label that has to move further no longer says what it belongs to. */
const FURTHEST_NUDGE = 45;

export const stageSize = (demo) => ({
  width: PHONE.width,
  height: Math.min(PHONE.width / aspectOf(demo), PHONE.tallest),
});

/** What each `<Preset>` of a page sets. */
export const presetsIn = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/<Preset\s+set=\{(\{[^}]*\})\}/g)].map(([, set]) =>
    new Function(`return ${set}`)(),
  );

/** Where each label is written. */
export function labelsOf(picture) {
  const labels = [];
  const ignore = () => {};
  paint(picture, {
    line: ignore,
    circle: ignore,
    path: ignore,
    layer: (_opacity, _clip, draw) => draw(),
    text({ x, y }, text, { align, size, bold }) {
      const width = textWidth(text, size, bold);
      const left = x - { left: 0, center: width / 2, right: width }[align];
      labels.push({
        text,
        x,
        y: y - size / 3,
        left,
        right: left + width,
        top: y - 0.75 * size,
        bottom: y + 0.15 * size,
      });
    },
  });
  return labels;
}

export function labelFaults(picture) {
  const { width, height, shapes, matrix: view } = picture;
  const labels = labelsOf(picture);
  const faults = labels.flatMap((a, i) => [
    ...(a.left < 0 || a.right > width || a.top < 0 || a.bottom > height
      ? [`"${a.text}" is cut off`]
      : []),
    ...labels
      .slice(0, i)
      .filter((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)
      .map((b) => `"${a.text}" is printed over "${b.text}"`),
  ]);
  walk(shapes, view, (shape, matrix) => {
    if (shape.kind !== 'text' || shape.spare || !shape.text || !Number.isFinite(shape.x + shape.y))
      return;
    const { x, y } = apply(matrix, shape);
    const nudges = labels
      .filter(({ text }) => shape.text.startsWith(text))
      .map((label) => Math.hypot(label.x - x - (shape.dx ?? 0), label.y - y + (shape.dy ?? 0)));
    if (!nudges.length) faults.push(`"${shape.text}" is outside the picture`);
    else if (Math.min(...nudges) > FURTHEST_NUDGE + textWidth(shape.text) / 4)
      faults.push(`"${shape.text}" has no room near its place`);
  });
  return faults;
}

/** A subject is a solid ball, a piece of artwork or a filled shape. */
export function subjectFaults({ width, height, shapes, matrix: view }) {
  const faults = [];
  const isGone = (points, reach = 0) =>
    points.every(({ x }) => x < -reach) ||
    points.every(({ x }) => x > width + reach) ||
    points.every(({ y }) => y < -reach) ||
    points.every(({ y }) => y > height + reach);
  walk(shapes, view, (shape, matrix) => {
    if (shape.ghost || shape.opacity < 1) return;
    if (shape.kind === 'ball' && isGone([apply(matrix, shape)]))
      faults.push(`a ${shape.colour ?? 'yellow'} ball has left the picture`);
    if (shape.kind === 'art' && isGone([apply(matrix, { x: 0, y: 0 })], 10 * scaleOf(matrix)))
      faults.push('some artwork has left the picture');
    if (
      shape.kind === 'line' &&
      shape.fill &&
      shape.points.length &&
      isGone(shape.points.map((point) => apply(matrix, point)))
    )
      faults.push(`a ${shape.fill} shape has left the picture`);
  });
  return faults;
}

/** Throws the picture's first ball, if it has one. */
export function throwBall(run, velocity) {
  const [ball] = grabbables(run.stagePicture(stageSize(run.demo)));
  if (!ball) return false;
  const hand = new Hand({ input: (input) => run.input(input) });
  hand.grab(ball, ball.centre);
  hand.release(velocity);
  return true;
}

/** Each run that a reader can make in one move, with what they did. */
export function* runsOf(demo, presets) {
  const defaults = defaultsOf(demo.params);
  const read = new Set();
  const noted = new Proxy(defaults, { get: (values, name) => (read.add(name), values[name]) });
  yield ['at the defaults', new Run(demo, noted)];

  const ends = [...read].flatMap((name) =>
    name in demo.params ? endsOf(demo.params[name]).map((end) => ({ [name]: end })) : [],
  );
  const changes = [...presets, ...ends].map((set) =>
    JSON.stringify(
      Object.fromEntries(
        Object.entries(set).filter(([name, value]) => read.has(name) && value !== defaults[name]),
      ),
    ),
  );
  for (const change of new Set(changes))
    if (change !== '{}')
      yield [`with ${change}`, new Run(demo, { ...defaults, ...JSON.parse(change) })];

  for (const [way, velocity] of Object.entries(THROWS)) {
    const run = new Run(demo, defaults);
    run.seek(0.1 * run.timeline.duration);
    if (throwBall(run, velocity)) yield [`after a throw ${way}`, run];
  }
}

/** A run's stage and panels at each of several moments. */
export function* picturesThrough(run) {
  const { demo, timeline } = run;
  const { time: start, duration } = timeline;
  run.lookAhead();
  for (const share of demo.heavy ? MOMENTS.slice(0, 3) : MOMENTS) {
    run.seek(start + share * duration);
    yield {
      time: timeline.time,
      stage: run.stagePicture(stageSize(demo)),
      panels: (demo.plots ?? []).map((panel) =>
        run.panelPicture(panel, { width: PHONE.width, height: panelHeight(panel) }),
      ),
    };
  }
}

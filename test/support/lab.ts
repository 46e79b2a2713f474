import { seededNoise } from '../../src/apps/lab/generate.ts';
import { readTables } from '../../src/apps/lab/read/table.ts';
import { obey, understand } from '../../src/apps/lab/understand/decide.ts';

const tablesOf = (text) => readTables([{ name: '', text }]);

/** What the lab makes of some text: `series`, or a `question` with its `choices`. */
export const outcomeOf = (text) => understand(tablesOf(text));

/** Every ball or lane in some text, as the lab reads it or with changes. Throws if it would ask. */
export function measureAll(text, changes?) {
  const tables = tablesOf(text);
  const found = understand(tables);
  const outcome = changes ? obey(tables, { ...found.reading, ...changes }) : found;
  if ('question' in outcome) throw new Error(`The lab asks: ${JSON.stringify(outcome.question)}`);
  return outcome.series.map(({ name, result }) => ({ name, reading: outcome.reading, ...result }));
}

export const measure = (text, changes?) => measureAll(text, changes)[0];

/** A drop through air that drags as the square of speed, stepped finely: its heights, impacts and peaks. */
export function dropThroughAir({ height = 1, e = 0.9, drag = 0.13, seconds = 4, rate = 60 }) {
  const stepsPerSample = Math.round(48_000 / rate);
  const dt = 1 / rate / stepsPerSample;
  const [rows, impacts, peaks] = [[], [], [height]];
  let [y, v] = [height, 0];
  for (let step = 0; step * dt < seconds; step++) {
    if (step % stepsPerSample === 0) rows.push([step * dt, y]);
    const next = v - (9.81 + drag * v * Math.abs(v)) * dt;
    if (v > 0 && next <= 0) peaks.push(y);
    [y, v] = [y + ((v + next) / 2) * dt, next];
    if (y >= 0) continue;
    impacts.push((step + 1) * dt - y / v);
    [y, v] = [-e * y, -e * v];
  }
  return { rows, impacts, peaks };
}

/** The height of a drop at a time, from the geometric series of its flights. */
export function heightOf({ height = 1.2, e = 0.75, g = 9.81 }, time) {
  let speed = Math.sqrt(2 * g * height);
  let since = Math.max(0, time) + speed / g;
  while (speed > 1e-4 && since > (2 * speed) / g)
    [since, speed] = [since - (2 * speed) / g, speed * e];
  return speed > 1e-4 ? speed * since - (g * since ** 2) / 2 : 0;
}

/** Rows of time and height. */
export function drop({
  rate = 60,
  seconds = 3,
  held = 0.3,
  noise = 0.002,
  seed = 1,
  ...ball
} = {}) {
  const jitter = seededNoise(seed);
  return Array.from({ length: Math.round(rate * seconds) }, (_, i) => [
    +(i / rate).toFixed(6),
    +(heightOf(ball, i / rate - held) + noise * jitter()).toFixed(5),
  ]);
}

export const csv = (rows, header = 'time (s),height (m)', separator = ',') =>
  [header, ...rows.map((row) => row.join(separator))].join('\n');

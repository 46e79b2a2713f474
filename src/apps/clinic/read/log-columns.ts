/** Works out what each number in a line of a log is. */
import { median, stepsOf } from '../../../base/series.ts';
import { share } from '../judge/path.ts';
import { roleOf } from '../roles.ts';
import { NUMBER } from './log-lines.ts';

export type Meaning = 'time' | 'frame' | 'x' | 'y' | 'unused';

export function labelsOf(line: string, header: string | undefined, count: number): string[] {
  const heads = header?.replace(/\(.*?\)|\[.*?\]/g, '').match(/[a-z_][\w.]*/gi);
  if (heads?.length === count) return heads.map((head) => head.replace(/.*\./, ''));
  const leads = line.split(NUMBER).slice(0, count);
  const labels = leads.map((lead) => /([a-z_]+)["']?\s*[:=]?\s*$/i.exec(lead)?.[1] ?? '');
  // A bracketed pair is a position, as engines print their vectors, unless it is called something else.
  const continues = (i: number) => /^\s*[,;]\s*$/.test(leads[i] ?? '');
  for (const [i, lead] of leads.entries()) {
    if (!/[([]\s*$/.test(lead) || !continues(i + 1)) continue;
    const size = continues(i + 2) ? 3 : 2;
    if (/vel|speed|\bv\b|acc|force|normal|rot/i.test(lead)) labels.fill('velocity', i, i + size);
    else if (!labels.includes('y') && (size === 2 || line.includes('(')))
      labels.splice(i, 2, 'x', 'y');
  }
  return labels;
}

/** Whether `rates` keeps in proportion to the steps of `values`, as a velocity does to its position. */
function isRateOf(rates: number[], values: number[]): boolean {
  const steps = stepsOf(values);
  const moving = [...steps.keys()].filter((i) => steps[i]).slice(0, 30);
  const sizes = moving.map((i) => Math.abs(steps[i]));
  // Anything that holds still is in proportion to a steady pace.
  const usualSize = median(sizes);
  if (share(sizes, (size) => Math.abs(size / usualSize - 1) < 0.2) > 0.6) return false;
  return [0, 1].some((lag) => {
    const ratios = moving.map((i) => rates[i + lag] / steps[i]);
    const usual = median(ratios);
    return share(ratios, (ratio) => Math.abs(ratio / usual - 1) < 0.1) > 0.7;
  });
}

export function meaningsOf(
  columns: number[][],
  labels: string[],
  known: (Meaning | undefined)[],
): Meaning[] {
  const meanings = labels.map((label, i): Meaning | undefined => {
    if (known[i]) return known[i];
    const role = roleOf(label);
    if (role === 'x' || role === 'y') return role;
    if (/^(h|height)$/i.test(label)) return 'y';
    if (/^(frame|f|n|i|step|tick)$/i.test(label)) return 'frame';
    if (role === 'now') return 'time';
    return /^(vx|vy|velocity|speed|dt|angle)$/.test(role ?? '') || label === 'z'
      ? 'unused'
      : undefined;
  });
  const open = () => [...meanings.keys()].filter((i) => !meanings[i]);
  const lacking = () => (['x', 'y'] as const).filter((axis) => !meanings.includes(axis));
  for (const i of open()) {
    const steps = stepsOf(columns[i]);
    const step = median(steps);
    if (
      !steps.every((each) => each > 0) ||
      share(steps, (each) => each > step / 2 && each < 2 * step) < 0.8
    )
      continue;
    const isSpare = open().length > lacking().length;
    const isXyz = columns.length === 3 && columns[2].every((z) => z === 0);
    const isClockLike =
      step === 1 || (step < 0.06 && columns[i][0] < 0.2) || Math.abs(step - 16.5) < 0.6;
    if (
      i !== open()[0] ||
      meanings.includes('time') ||
      !(isSpare ? !isXyz : isClockLike && open().length > 1)
    )
      continue;
    meanings[i] = step === 1 ? 'frame' : 'time';
  }
  for (const i of open()) {
    if (
      columns.some(
        (values, k) =>
          k < i && !/time|frame/.test(meanings[k] ?? '') && isRateOf(columns[i], values),
      )
    )
      meanings[i] = 'unused';
  }
  const axes = open().length < lacking().length ? lacking().slice(-1) : lacking();
  for (const [k, i] of open().entries()) meanings[i] = axes[k] ?? 'unused';
  return meanings.map((meaning, i) =>
    meaning && meanings.indexOf(meaning) === i ? meaning : 'unused',
  );
}

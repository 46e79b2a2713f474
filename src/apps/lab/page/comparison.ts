/** Runs side by side on one scale of e. It is made of elements, so that long names can wrap. */
import { element } from '../../../base/dom.ts';
import { tickLabel, ticks, tickSpacing } from '../../../draw/ticks.ts';
import { paddedRange } from '../plots.ts';
import type { LabRun } from '../notebook/format.ts';
import { known } from '../result.ts';
import { wordRestitution } from '../wording/headlines.ts';
import { wordSetUp } from '../wording/notebook.ts';

/** A run's name, and its ball and floor where they add to that. */
export const comparedRun = (run: LabRun) => ({
  label: run.name,
  detail: !run.ball && run.floor === run.name ? '' : wordSetUp(run),
  run,
});

export function comparisonView(
  runs: { label: string; detail: string; run: LabRun }[],
): HTMLElement {
  const rows = runs.flatMap(({ run, ...names }) => {
    const e = known(run.findings.restitution);
    return e ? [{ ...names, ...run.findings, e }] : [];
  });
  if (!rows.length) return element('div');
  const ends = rows.flatMap(({ e, spread }) => [
    e.value - Math.max(0.02, e.margin ?? 0),
    e.value + Math.max(0.02, e.margin ?? 0),
    spread?.low ?? e.value,
    spread?.high ?? e.value,
  ]);
  const [low, high] = paddedRange(ends, 0.08);
  const percent = (e: number) => `${Math.max(0, Math.min(100, (100 * (e - low)) / (high - low)))}%`;
  function mark(className: string, from: number, to = from, ...children: string[]) {
    const made = element('span', { className }, ...children);
    Object.assign(made.style, { left: percent(from), right: `calc(100% - ${percent(to)})` });
    return made;
  }
  const marks = ticks(low, high, tickSpacing(high - low, 5));
  const scale = element(
    'div',
    { className: 'scale' },
    ...marks.map((e) => mark('tick', e, e, tickLabel(e))),
  );
  scale.setAttribute('aria-hidden', 'true');
  const items = rows.map(({ label, detail, e, spread, restitution }) =>
    element(
      'li',
      {},
      element('span', { className: 'who' }, label, ' ', element('small', {}, detail)),
      element('b', {}, wordRestitution({ restitution })),
      element(
        'div',
        { className: 'track' },
        ...marks.map((at) => mark('rule', at)),
        ...(spread ? [mark('spread', spread.low, spread.high)] : []),
        mark('margin', e.value - (e.margin ?? 0), e.value + (e.margin ?? 0)),
        mark('dot', e.value),
      ),
    ),
  );
  return element(
    'figure',
    { className: 'lab-comparison' },
    element('div', { className: 'demo-card' }, element('ul', {}, ...items), scale),
    element(
      'figcaption',
      {},
      element('b', {}, 'Which is bouncier? '),
      'The dot is e, and the thin bar is its margin. The wide band runs from the dullest bounce to the liveliest.',
    ),
  );
}

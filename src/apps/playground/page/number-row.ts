/** A slider beside the notebook's number field, as `content/playground/NumberRow.astro` lays them out. */
import { find } from '../../../base/dom.ts';
import { roundToDigits } from '../../../base/number.ts';
import { parseNumber } from '../../../base/read-number.ts';
import { formatDigits } from '../../../base/show-number.ts';
import { tickSpacing } from '../../../draw/ticks.ts';
import { connectNumberField } from '../../../notebook/params/number-field.ts';
import { quantities } from '../../../notebook/scene/wording.ts';
import type { Field } from '../fields.ts';
import { viewOf } from '../view.ts';
import { words } from '../wording.ts';
import type { Editor } from './editor.ts';

const NOTCHES = 150;

interface NumberRow {
  field: Field;
  /** What may be typed. */
  range: readonly [min: number, max: number];
  /** With no value the row is disabled, unless it has a fallback. */
  value(): number | undefined;
  /** What holds while the box is left empty. */
  fallback?(): number | undefined;
  /** `gesture` is the same throughout one drag. */
  set(value: number | undefined, gesture?: unknown): void;
}

function sliderNotches([low, high]: [number, number]) {
  const step = roundToDigits(tickSpacing(high - low, NOTCHES), 2);
  return {
    min: roundToDigits(Math.ceil(low / step - 1e-9) * step),
    max: roundToDigits(Math.floor(high / step + 1e-9) * step),
    step,
  };
}

export function connectNumberRow(panel: HTMLElement, editor: Editor, source: NumberRow): void {
  const { field, range, value, fallback, set } = source;
  const { label, unit } = quantities[field.name];
  const row = find(panel, `[data-field=${field.name}]`);
  const slider = find<HTMLInputElement>(row, '[type=range]');
  const box = find<HTMLInputElement>(row, '[type=text]');
  const notches = () => sliderNotches(field.slider(viewOf(editor.scene)));
  const inForce = () => value() ?? fallback?.();
  let gesture = {};
  let dragging = false;

  row.addEventListener('focusin', () => (gesture = {}));
  row.onpointerdown = () => ([gesture, dragging] = [{}, true]);
  row.onpointerup = row.onpointercancel = () => {
    dragging = false;
    show();
  };
  slider.oninput = () => set(slider.valueAsNumber, gesture);

  const isTyping = connectNumberField(box, {
    notches() {
      // A value typed beyond the slider's ends is not pulled back by the next nudge.
      const { min, max, step } = notches();
      const now = inForce() ?? min;
      return { min: Math.min(min, now), max: Math.max(max, now), step };
    },
    value: () => inForce() ?? 0,
    set: (moved) => set(moved, gesture),
    enter(text) {
      try {
        const isCleared = fallback && !text.trim();
        set(isCleared ? undefined : parseNumber(text, { unit, min: range[0], max: range[1] }));
      } catch (error) {
        editor.report(words.badNumber(label, (error as Error).message));
      }
      show();
    },
    show,
  });

  function show() {
    const [own, now] = [value(), inForce()];
    slider.disabled = box.disabled = now === undefined;
    box.placeholder = now === undefined ? '' : formatDigits(now, 6);
    if (!isTyping()) box.value = own === undefined ? '' : box.placeholder;
    if (now === undefined) return;
    // The view, and so the slider's ends, may change under a drag.
    if (!dragging) Object.assign(slider, notches());
    slider.valueAsNumber = now;
  }
  editor.onChange.add(show);
}

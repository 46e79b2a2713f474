/** A frame rate and a scale, where a table's units call for them. */
import { element, showAlert } from '../../../base/dom.ts';
import { parseNumber } from '../../../base/read-number.ts';
import { columnsWith, ROLES, type Reading } from '../understand/reading.ts';
import { field } from './parts.ts';

const SCALES = [
  ['framesPerSecond', 'Frames a second'],
  ['pixelsPerMetre', 'Pixels in a metre'],
] as const;
type Scale = (typeof SCALES)[number][0];

function wantedFor(reading: Reading): Record<Scale, boolean> {
  const units = reading.columns.filter(({ role }) => ROLES[role].dimension).map(({ unit }) => unit);
  const countsRows = columnsWith(reading, 'height').length && !columnsWith(reading, 'time').length;
  const isFilmed = units.includes('frames') || !!countsRows;
  return {
    framesPerSecond: isFilmed,
    pixelsPerMetre: units.some((unit) => unit.startsWith('px')) || (isFilmed && units.includes('')),
  };
}

function withScale(reading: Reading, name: Scale, typed: string): Reading {
  const value = typed.trim() ? parseNumber(typed, { min: 0.001, max: 1e7 }) : undefined;
  // Giving a scale says that heights without a unit are pixels.
  const columns = reading.columns.map((column) =>
    name === 'pixelsPerMetre' && column.role === 'height' && !column.unit
      ? { ...column, unit: 'px' }
      : column,
  );
  return { ...reading, columns, [name]: value };
}

/** The fields outlast each result, since the reader may be typing in one while the other is measured. */
export function connectScales(slot: Element, alertSlot: Element) {
  const fields = SCALES.map(([name, label]) => {
    const input = element('input', { name, inputMode: 'decimal', autocomplete: 'off' });
    return { name, label, input, whole: field(label, input) };
  });
  let typingIn: EventTarget | null = null;
  slot.addEventListener('input', ({ target }) => (typingIn = target));
  for (const type of ['change', 'focusout']) slot.addEventListener(type, () => (typingIn = null));

  return function showScales(reading: Reading, change: (reading: Reading) => void): void {
    const wanted = wantedFor(reading);
    const shown = fields.filter(({ name }) => wanted[name]);
    for (const { input } of fields) input.onchange = null;
    if (fields.some(({ name, whole }) => wanted[name] !== slot.contains(whole)))
      slot.replaceChildren(...shown.map(({ whole }) => whole));
    for (const { name, label, input } of shown) {
      if (input !== typingIn) input.value = String(reading[name] ?? '');
      input.onchange = () => {
        try {
          reading = withScale(reading, name, input.value);
        } catch (error) {
          return showAlert(alertSlot, `${label}: ${(error as Error).message}`);
        }
        change(reading);
      };
    }
  };
}

/** A number in a sentence or a panel: drag it, type it, or use the arrow keys. */
import { nudge, type Notches } from './params.ts';

/** A drag of this many pixels crosses the whole range, unless the range has few steps. */
const DRAG_SPAN = 260;
const WIDEST_NOTCH = 14;
const DRAG_THRESHOLD = 4;

const KEY_STEPS: Record<string, number | undefined> = {
  ArrowUp: 1,
  ArrowRight: 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

interface NumberBinding {
  /** How far drags and keys go, and by what steps. */
  notches(): Notches;
  value(): number;
  set(value: number): void;
  /** Takes typed text, which may not be a number. */
  enter(text: string): void;
  /** Puts the value back in the field. */
  show(): void;
}

/** Returns a function that says whether the reader is part-way through typing. */
export function connectNumberField(
  field: HTMLInputElement,
  { notches, value, set, enter, show }: NumberBinding,
): () => boolean {
  const move = (from: number, steps: number) => set(nudge(notches(), from, steps));
  // In a plain box the sideways keys belong to the caret.
  const isSpinner = field.matches('[role=spinbutton]');
  let typing = false;
  let drag: { x: number; from: number; moved: boolean } | undefined;

  function commit() {
    if (!typing) return;
    typing = false;
    enter(field.value);
  }

  field.oninput = () => {
    typing = true;
    field.style.setProperty('--letters', String(field.value.length));
  };
  field.onchange = field.onblur = commit;
  field.onfocus = () => field.select();

  field.onkeydown = (event) => {
    const { key } = event;
    const steps = KEY_STEPS[key];
    const movesCaret = (typing || !isSpinner) && /Left|Right|Home|End/.test(key);
    if (key === 'Enter') commit();
    else if (key === 'Escape') {
      typing = false;
      show();
    } else if (steps && !movesCaret && !event.altKey && !event.metaKey) {
      commit();
      move(value(), event.shiftKey ? 10 * steps : steps);
    } else return;
    event.preventDefault();
    field.select();
  };

  field.onpointerdown = (event) => {
    if (typing || event.button) return;
    event.preventDefault();
    field.setPointerCapture(event.pointerId);
    drag = { x: event.clientX, from: value(), moved: false };
  };
  field.onpointermove = ({ clientX }) => {
    if (!drag || (!drag.moved && Math.abs(clientX - drag.x) < DRAG_THRESHOLD)) return;
    const { min, max, step } = notches();
    const notch = Math.min(WIDEST_NOTCH, (DRAG_SPAN * step) / (max - min));
    drag.moved = true;
    move(drag.from, Math.round((clientX - drag.x) / notch));
  };
  field.onpointerup = () => {
    if (drag && !drag.moved) field.focus();
    drag = undefined;
  };
  field.onpointercancel = () => (drag = undefined);
  return () => typing;
}

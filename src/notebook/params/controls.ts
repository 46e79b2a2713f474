/** Ties a page's fields, sliders, presets and derived numbers to its store. */
import { findAll, setText } from '../../base/dom.ts';
import { connectNumberField } from './number-field.ts';
import { withUnit } from '../../base/show-number.ts';
import { formatParam, formatQuantity } from './params.ts';
import type { NumberParam, ParamValues, Quantities } from './params.ts';
import { despitePending } from '../playback/step.ts';
import type { ParamStore } from './store.ts';

/** Changing any text costs as much as drawing the picture. On a slow phone the picture comes first. */
const STRAINED_REWRITE_MS = 60;

export const shareOfRange = ({ min, max }: NumberParam, value: number): string =>
  `${(100 * (value - min)) / (max - min)}%`;

interface Entry {
  /** Sets a parameter from what was typed, or says why not. */
  enter(name: string, text: string): Promise<void>;
  /** Shows a problem, or clears it. */
  report(problem?: string): void;
}

/** Its parent stands in for it, since a hidden button has no box. */
function isInSight(element: Element): boolean {
  const { top, bottom } = (element.parentElement ?? element).getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

export function connectControls(
  root: ParentNode,
  store: ParamStore,
  quantities: Quantities,
  { report, enter }: Entry,
): void {
  const shows = new Map<Element, () => void>();
  let inSight: Element[] | undefined;
  let due: ReturnType<typeof setTimeout> | undefined;
  function rewrite() {
    clearTimeout(due);
    due = undefined;
    for (const element of inSight ?? shows.keys()) shows.get(element)?.();
  }
  // Rewriting a whole lesson takes longer than a frame, so mid-drag only what can be seen keeps up.
  store.subscribeInBursts((midBurst) => {
    inSight = midBurst ? (inSight ?? [...shows.keys()].filter(isInSight)) : undefined;
    if (store.isStrained) due ??= setTimeout(rewrite, STRAINED_REWRITE_MS);
    else rewrite();
  });

  /** `connect` wires an element up and returns what keeps it current. */
  function each<E extends HTMLElement>(
    key: string,
    connect: (element: E, setting: string) => () => void,
  ) {
    for (const element of findAll<E>(root, `[data-${key}]`)) {
      const show = connect(element, element.dataset[key] ?? '');
      shows.set(element, show);
      show();
    }
  }

  each<HTMLInputElement>('param', (field, name) => {
    const param = store.params[name] as NumberParam;
    function show() {
      const value = +store.values[name];
      field.value = formatParam(param, value);
      field.setAttribute('aria-valuenow', String(value));
      field.setAttribute('aria-valuetext', withUnit(field.value, param.unit));
      field.style.setProperty('--letters', String(field.value.length));
      field.style.setProperty('--share', shareOfRange(param, value));
    }
    const isTyping = connectNumberField(field, {
      notches: () => param,
      value: () => +store.values[name],
      set: (value) => store.set({ [name]: value }),
      enter: (text) => void enter(name, text).then(show),
      show,
    });
    return () => isTyping() || show();
  });

  each<HTMLInputElement>('control', (control, name) => {
    const isSwitch = control.type === 'checkbox';
    const read = () => (control.type === 'range' ? control.valueAsNumber : control.value);
    control.oninput = () => store.set({ [name]: isSwitch ? control.checked : read() });
    return () => {
      if (isSwitch) control.checked = store.values[name] === true;
      else control.value = String(store.values[name]);
    };
  });

  // The page was built with the defaults' results, and some take a whole simulation to work out.
  const asBuilt = !store.anyChanged && store.values;
  each('value', (element, name) => () => {
    if (store.values === asBuilt) return;
    despitePending(() => setText(element, formatQuantity(quantities, name, store.values))).catch(
      (error: Error) => report(error.message),
    );
  });

  each('preset', (button, json) => {
    const preset: ParamValues = JSON.parse(json);
    button.onclick = () => store.set(preset);
    const isSet = () => Object.keys(preset).every((name) => store.values[name] === preset[name]);
    return () => button.setAttribute('aria-pressed', String(isSet()));
  });

  // With no name, it resets them all.
  each('reset', (button, name) => {
    const names = name
      ? [name]
      : Object.keys(store.params).filter((key) => !store.params[key].keptOnReset);
    button.onclick = () => {
      report();
      store.set(Object.fromEntries(names.map((key) => [key, store.params[key].default])));
      if (button.matches(':focus-visible')) button.parentElement?.querySelector('input')?.focus();
    };
    return () => (button.hidden = !names.some((each) => store.isChanged(each)));
  });
}

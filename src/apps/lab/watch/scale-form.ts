/** The fields that turn pixels into metres, and a clip's seconds into real ones. */
import { find, showAlert } from '../../../base/dom.ts';
import { distance } from '../../../base/geometry.ts';
import { parseNumber } from '../../../base/read-number.ts';
import { formatDigits } from '../../../base/show-number.ts';
import type { Point } from '../../../core/index.ts';
import { realBalls } from '../../../notebook/real-balls.ts';
import type { Ball } from './ball.ts';
import { lengthInTrack, SLOWINGS } from './scale.ts';
import { ENDS_TOO_CLOSE, nameSlowing, NEEDS_UPRIGHT, RULER_STEPS } from './wording.ts';

/** In pixels. Over less, a fingertip's error would swamp the length. */
const SHORTEST_RULER = 20;
const CENTIMETRES = { ball: { min: 0.2, max: 100 }, ruler: { min: 1, max: 5000 } };

export class ScaleForm {
  /** The ends of the known length, as far as they have been marked. */
  ends: Point[] = [];
  readonly #root: HTMLElement;
  readonly #onChange: () => void;

  constructor(root: HTMLElement, onChange: () => void) {
    this.#root = root;
    this.#onChange = () => {
      this.#showFields();
      onChange();
    };
    this.#field('slowing').append(
      ...SLOWINGS.map((each) => new Option(nameSlowing(each), `${each}`)),
    );
    const sizes = Object.values(realBalls).map(
      ({ label, radius }) => new Option(label, formatDigits(200 * radius)),
    );
    this.#field('kind').append(...sizes);
    this.#field('kind').onchange = () => (this.#field('ball').value = this.#field('kind').value);
    this.#field('ball').oninput = () => (this.#field('kind').value = '');
    root.onchange = this.#onChange;
    find(root, '[data-action=ends]').onclick = () => {
      this.ends = [];
      this.#onChange();
    };
  }

  #field = (name: string) =>
    find<HTMLInputElement | HTMLSelectElement>(this.#root, `[name=${name}]`);

  get #method() {
    return this.#field('method').value as '' | 'ball' | 'ruler';
  }

  get slowedBy(): number {
    return Number(this.#field('slowing').value);
  }

  set slowedBy(slowing: number) {
    this.#field('slowing').value = String(slowing);
  }

  /** Whether the next touch on the video marks an end of the length. */
  get wantsEnd(): boolean {
    return this.#method === 'ruler' && this.ends.length < 2;
  }

  get shownEnds(): Point[] {
    return this.#method === 'ruler' ? this.ends : [];
  }

  addEnd(place: Point): void {
    this.ends = [...this.ends, place];
    this.#onChange();
    if (!this.wantsEnd && !this.#field('ruler').value) this.#field('ruler').focus();
  }

  /** Gives nothing while the form is incomplete, or wrong, which it then says. */
  pixelsPerMetre(ball: Ball): number | undefined {
    const method = this.#method;
    const alertSlot = find(this.#root, '.watch-scale-alert');
    showAlert(alertSlot);
    if (!method || this.wantsEnd) return;
    if (method === 'ruler' && distance(this.ends[0], this.ends[1]) < SHORTEST_RULER)
      return void showAlert(alertSlot, ENDS_TOO_CLOSE);
    const pixels = lengthInTrack(ball, method === 'ruler' ? this.ends : undefined);
    if (!pixels) return void showAlert(alertSlot, NEEDS_UPRIGHT);
    const typed = this.#field(method).value;
    try {
      if (typed.trim())
        return (100 * pixels) / parseNumber(typed, { unit: 'cm', ...CENTIMETRES[method] });
    } catch (error) {
      showAlert(alertSlot, (error as Error).message);
    }
  }

  #showFields() {
    for (const method of ['ball', 'ruler'])
      find(this.#root, `[data-method=${method}]`).hidden = method !== this.#method;
    find(this.#root, '[data-method=ruler] p').textContent = RULER_STEPS[this.ends.length];
  }
}

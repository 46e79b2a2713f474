/** Pointing at a quantity, or focusing it, lights it in the text, the formulas, the pictures and the plots. */
import { findAll } from '../../base/dom.ts';
import { highlighter } from '../../draw/highlighter.ts';
import { palette, type Token } from '../../draw/palette.ts';
import type { Pen } from '../../draw/pen.ts';
import { awakeDemos } from './awake.ts';

const QUANTITY = '.quantity';

const colourOf = ({ classList }: Element) =>
  (Object.keys(palette.light) as Token[]).find(
    (token) => token !== 'ink' && classList.contains(token),
  );
const nameOf = ({ classList }: Element) => [...classList].find((each) => each.startsWith('is-'));

/** A word has only a colour. Two numbers of one colour are still two quantities. */
const isSame = (a: Element, b: Element) =>
  nameOf(a) && nameOf(b) ? nameOf(a) === nameOf(b) : !!colourOf(a) && colourOf(a) === colourOf(b);

export function connectLighting(): void {
  let pointed = findAll(document, `${QUANTITY}:hover`).at(-1);
  let lit: Element | undefined;

  function light(quantity: Element | undefined, on: boolean) {
    if (!quantity) return;
    const scope = quantity.closest('.section') ?? document.body;
    for (const each of findAll(scope, QUANTITY))
      each.classList.toggle('lit', on && isSame(each, quantity));
    const colour = on && colourOf(quantity);
    const adaptPen = colour ? (pen: Pen) => highlighter(pen, colour) : undefined;
    for (const { surfaces, player } of awakeDemos.filter(({ root }) => scope.contains(root))) {
      for (const surface of surfaces) surface.adaptPen = adaptPen;
      player.refresh();
    }
  }

  function update() {
    const wanted = pointed ?? document.activeElement?.closest(QUANTITY) ?? undefined;
    if (wanted === lit) return;
    light(lit, false);
    light((lit = wanted), true);
  }

  // A finger cannot hover, so what it touched stays lit until it touches something else.
  addEventListener('pointerover', ({ target }) => {
    pointed = (target as Element).closest<HTMLElement>(QUANTITY) ?? undefined;
    update();
  });
  addEventListener('focusin', () => {
    pointed = undefined;
    update();
  });
  addEventListener('focusout', () => setTimeout(update));
  update();
}

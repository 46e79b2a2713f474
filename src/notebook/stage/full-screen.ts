import { find } from '../../base/dom.ts';
import type { LiveDemo } from '../page/live-demo.ts';

/** Pixels. On a larger full screen, text and lines grow in proportion, to read across a room. */
const PLAIN_WIDTH = 880;

/** Returns what the button does: the demo's card fills the screen, while `holder` keeps its place in the page. */
export function openTool(live: LiveDemo, button: HTMLElement): () => void {
  const holder = live.root;
  const card = find(holder, '.demo-card');
  let scrolled = 0;
  const isFilling = () => card.classList.contains('filling');
  function magnify() {
    const width = isFilling() ? Math.min(innerWidth, 1.4 * innerHeight) : 0;
    const magnification = Math.max(1, width / PLAIN_WIDTH);
    holder.style.setProperty('--magnification', `${magnification}`);
    for (const surface of live.surfaces) surface.magnification = magnification;
    live.player.refresh();
  }
  addEventListener('resize', magnify);
  // The card fills the window by CSS, which also serves where, as on iPhones, the screen is refused.
  function fill(filling: boolean) {
    if (filling) scrolled = scrollY;
    holder.style.minHeight = filling ? `${holder.offsetHeight}px` : '';
    card.classList.toggle('filling', filling);
    holder.closest('.dock')?.classList.toggle('filled', filling);
    magnify();
    // A docked card has no box of its own, so the page closes up behind it.
    if (!filling) scrollTo(0, scrolled);
    button.setAttribute('aria-pressed', String(filling));
    if (filling && document.fullscreenEnabled) card.requestFullscreen().catch(() => {});
    if (!filling && document.fullscreenElement) void document.exitFullscreen();
  }
  card.onfullscreenchange = () => document.fullscreenElement || fill(false);
  card.addEventListener('keydown', ({ key }) => key === 'Escape' && isFilling() && fill(false));
  return () => fill(!isFilling());
}

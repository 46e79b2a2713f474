import { addressOf } from '../params/address.ts';
import { find, findAll } from '../../base/dom.ts';
import type { LiveDemo } from '../page/live-demo.ts';
import { href } from '../../base/href.ts';
import { pageNotebook } from '../page/page-notebook.ts';

const CAPTION_HEIGHT = 150;

/** Shows an `<iframe>` for the demo that follows the page's parameters. */
export async function openTool(
  { root, demo, store }: LiveDemo,
  details: HTMLElement,
): Promise<void> {
  const drawer = find(details, '.drawer');
  const { folder } = await pageNotebook();
  const page = new URL(href(`/embed/${folder}/${root.dataset.demo}/`), location.href);
  drawer.innerHTML = `
    <p>Paste this into your own page. It carries the numbers as you have set them. <a target="_blank">Open the embed page</a></p>
    <div class="listing fence"><button class="quiet" data-copy>Copy</button><pre class="wrapped"></pre></div>`;
  // An element's outerHTML escapes its attributes, and a frame outside the page loads nothing.
  const frame = document.createElement('iframe');
  const height = findAll(root, '.picture, .transport, .demo-controls').reduce(
    (sum, part) => sum + part.offsetHeight,
    CAPTION_HEIGHT,
  );
  function show() {
    const src = addressOf(store, page).href;
    Object.assign(frame, {
      src,
      title: demo.title,
      width: '100%',
      height,
      loading: 'lazy',
      allow: 'fullscreen',
    });
    frame.style.border = '0';
    find(drawer, 'pre').textContent = frame.outerHTML;
    find<HTMLAnchorElement>(drawer, 'a').href = src;
  }
  store.subscribe(show);
  show();
}

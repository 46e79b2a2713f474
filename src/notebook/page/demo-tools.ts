/** A demo's extras. Each loads on first use, so none adds to a lesson's script. */
import { find, findAll } from '../../base/dom.ts';
import { onFirstUse } from '../../base/first-use.ts';
import type { LiveDemo } from './live-demo.ts';

interface Tool {
  /** Sets the tool up for its button or `<details>`. For a button, returns what each press does. */
  openTool(live: LiveDemo, control: HTMLElement): unknown;
}

const tools: Record<string, () => Promise<Tool>> = {
  '[data-tool=embed]': () => import('../export/embed-snippet.ts'),
  '[data-tool=takeaway]': () => import('../export/drawer.ts'),
  '[data-action="3d"]': () => import('../stage/solid-stage.ts'),
  '[data-action=full-screen]': () => import('../stage/full-screen.ts'),
  '[data-dock=plot], [data-dock=fold]': () => import('./dock-switches.ts'),
};

export function connectTools(live: LiveDemo): void {
  const { root } = live;
  for (const button of findAll(root, '[data-dock=play]'))
    button.onclick = () => live.player.toggle();
  for (const [selector, fetchTool] of Object.entries(tools)) {
    for (const control of findAll(root, selector)) {
      const opened = onFirstUse(find(root, '.demo-alert'), fetchTool, (tool) =>
        tool.openTool(live, control),
      );
      control[control.dataset.tool ? 'ontoggle' : 'onclick'] = async () => {
        const press = await opened();
        if (press instanceof Function) press();
      };
    }
  }
}

/** Joins the playground's controls to its demo. */
import { find, findAll, setText, showAlert } from '../../../base/dom.ts';
import type { LiveDemo } from '../../../notebook/page/live-demo.ts';
import { pageNotebook } from '../../../notebook/page/page-notebook.ts';
import { sceneFromText } from '../../../notebook/scene/read-text.ts';
import { burstSpreader } from '../bursts.ts';
import { Desk } from '../desk.ts';
import { withoutContents, withPour } from '../edits.ts';
import { presets, toyBox } from '../presets.ts';
import { landingRehearsal } from '../rehearsal.ts';
import { SceneShelf } from '../shelf.ts';
import { words } from '../wording.ts';
import { addBall, startFromNow } from './actions.ts';
import { connectBallPanel } from './ball-panel.ts';
import { paintCrowdsByHand } from './crowd.ts';
import { Editor } from './editor.ts';
import { connectObstaclePanel } from './obstacle-panel.ts';
import { connectSharePanel, openFile } from './share-panel.ts';
import { connectShelfPanel } from './shelf-panel.ts';
import { listenToDrags, type Tool } from './stage-drags.ts';
import { listenToKeys } from './stage-keys.ts';
import { listenToThrows } from './stage-throws.ts';
import { guardUnstored } from './unstored.ts';
import { connectWorldPanel } from './world-panel.ts';

const arrivedAt = location.href;
await pageNotebook();
await customElements.whenDefined('fb-demo');

const root = find(document, '.playground');
const report = (problem?: string) => showAlert(find(root, '.scene-alert'), problem);
const panel = (name: string) => find(root, `[data-panel=${name}]`);
const live = find<HTMLElement & { wake(): LiveDemo }>(root, 'fb-demo').wake();
const frame = find(root, '.stage-picture');
const shelf = new SceneShelf();

/** The reader's latest scene comes first: it stays if a link is bad, and is one Undo away if not. */
function firstScene() {
  const latest = shelf.latest();
  try {
    return { scene: latest ? sceneFromText(latest.scene) : toyBox() };
  } catch (error) {
    return {
      scene: toyBox(),
      problem: words.notOpened(latest?.name ?? '', (error as Error).message),
    };
  }
}

const first = firstScene();
const desk = new Desk(shelf, first.scene);
const editor = new Editor(live, desk, report);

/** Returns false if the address holds no scene, as when it names a place in the page. */
function openLink(address: string): boolean {
  const fragment = [...new URLSearchParams(new URL(address).hash.slice(1))];
  const [, text] = fragment.find(([key]) => key.toLowerCase() === 'scene') ?? [];
  if (text === undefined) return false;
  showAlert(find(document, '.param-alert'));
  if (!editor.apply(() => desk.open(sceneFromText(text)))) live.store.set({ scene: desk.text });
  return true;
}

function showPanel(name = '') {
  for (const tab of findAll(root, '[data-tab]')) {
    tab.setAttribute('aria-pressed', String(tab.dataset.tab === name));
    panel(tab.dataset.tab ?? '').hidden = tab.dataset.tab !== name;
  }
  editor.announce();
  live.player.refresh();
}

function showSummary() {
  setText(find(root, '.scene-name'), desk.scene.name ?? words.untouched);
  setText(find(root, '.scene-count'), words.contents(desk.scene));
  find(root, '[data-do=undo]').setAttribute('aria-disabled', String(!desk.canStep(-1)));
  find(root, '[data-do=redo]').setAttribute('aria-disabled', String(!desk.canStep(1)));
}

const step = (direction: 1 | -1) => editor.apply(() => desk.step(direction));
const actions: Record<string, () => void> = {
  add: () => addBall(editor),
  pour: () => editor.change(withPour),
  clear: () => editor.apply(() => desk.open(withoutContents(desk.scene))),
  now: () => startFromNow(editor),
  undo: () => step(-1),
  redo: () => step(1),
};
for (const [name, action] of Object.entries(actions))
  find(root, `[data-do=${name}]`).onclick = action;
for (const tab of findAll(root, '[data-tab]')) tab.onclick = () => showPanel(tab.dataset.tab);
find(root, '.scene-alert').onclick = () => report();
findAll(root, '[data-scene]').forEach((button, i) => {
  button.onclick = () => {
    editor.open(presets[i]());
    frame.scrollIntoView({ block: 'nearest' });
  };
});

const tool = () => find<HTMLInputElement>(root, '[name=tool]:checked').value as Tool;
const showHint = () => setText(find(root, '.tool-hint'), words.hints[tool()]);
find(root, '.tools').onchange = showHint;
showHint();
const rehearse = landingRehearsal();
live.player.pace = burstSpreader(() => rehearse(desk.scene.balls.length));
paintCrowdsByHand(live.stage.surface);
listenToDrags(frame, editor, tool);
listenToKeys(frame, editor);
listenToThrows(editor, () => showPanel('ball'));
editor.onChooseObstacle = () => panel('obstacle').hidden && showPanel('obstacle');
connectShelfPanel(panel('scenes'), editor);
connectWorldPanel(panel('world'), editor);
connectBallPanel(panel('ball'), editor);
connectObstaclePanel(panel('obstacle'), editor);
connectSharePanel(panel('share'), editor);
editor.onChange.add(showSummary);

addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  const typing = (event.target as Element).matches('[type=text], [type=search]');
  if (typing || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
  event.preventDefault();
  step(key === 'y' || event.shiftKey ? 1 : -1);
});
// Left alone, the browser would leave the page to show a dropped file.
root.ondragover = (event) => event.preventDefault();
root.ondrop = (event) => {
  const [file] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  void openFile(editor, file);
};
addEventListener('hashchange', ({ newURL }) => openLink(newURL));

if (!openLink(arrivedAt)) {
  live.store.set({ scene: desk.text });
  report(first.problem);
}
guardUnstored(editor, find(root, '.unstored'));
editor.announce();
root.dataset.ready = '';

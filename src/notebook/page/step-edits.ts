/** Runs each of the page's demos with the reader's versions of the steps that it uses. */
import type { Step } from '../playback/step.ts';
import { awakeDemos, forEveryDemo } from './awake.ts';
import type { LiveDemo } from './live-demo.ts';

const edits = new Map<string, Step>();

function useEdits(live: LiveDemo): void {
  const own = [...edits].filter(([name]) => live.demo.steps?.[name]);
  const isSame =
    own.length === Object.keys(live.edits).length &&
    own.every(([name, step]) => live.edits[name] === step);
  if (isSame) return;
  live.edits = Object.fromEntries(own);
  live.root.toggleAttribute('data-edited', own.length > 0);
  live.player.restart();
  live.player.play();
}

forEveryDemo(useEdits);

/** With no `step`, goes back to the lesson's own. */
export function replaceStep(name: string, step?: Step): void {
  if (step) edits.set(name, step);
  else edits.delete(name);
  awakeDemos.forEach(useEdits);
}

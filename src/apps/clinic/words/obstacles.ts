/** Why the clinic could not tell. */
import { formatCount } from '../../../base/show-number.ts';
import { counted, listed } from '../../../base/words.ts';
import type { Language, Obstacle } from '../refusal.ts';
import { asCode, surfaces } from './phrases.ts';

const languageNames: Record<Language, string> = {
  csharp: 'C#',
  python: 'Python',
  gdscript: 'GDScript',
  processing: 'Processing',
  java: 'Java or one of its kin',
  cpp: 'C or C++',
  lua: 'Lua',
};

export function obstacleWords(obstacle: Obstacle): string {
  const line = 'line' in obstacle && obstacle.line ? `Line ${obstacle.line}: ` : '';
  switch (obstacle.code) {
    case 'empty':
      return 'There is no code yet. Paste a program, a function or a log of positions.';
    case 'too-long':
      return `The clinic reads up to ${formatCount(obstacle.limit)} characters. Leave out libraries, or paste a shorter log.`;
    case 'not-loaded':
      return 'The clinic could not be loaded. Check the connection, and try again. Your code is kept.';
    case 'frozen':
    case 'endless':
      return `${line}Stopped, because one frame never finished. Is there a loop that never ends? Your code is kept.`;
    case 'dynamic':
      return `${line}The program runs a loop that it has made from text. The clinic could not stop such a loop, so it does not start it.`;
    case 'unreadable':
      return 'The clinic could not make sense of what this program did. Your code is kept.';
    case 'no-script':
      return 'This page has no script. The clinic does not follow CSS animations.';
    case 'language':
      return `This is ${languageNames[obstacle.language]}, and the clinic runs only JavaScript and TypeScript. It can still diagnose it: print the position in every frame, as shown below, and paste the log here.`;
    case 'syntax':
      return `${line}The clinic could not read this as JavaScript or TypeScript: ${obstacle.message}.`;
    case 'error':
      return `${line}The program met an error here: ${obstacle.message}. The sandbox has no network, sound files or other libraries, so the cause may be on our side.`;
    case 'missing-file':
      return `${line}It needs ${listed(obstacle.names.map(asCode))}, which the clinic does not have. Drop your files here together. If that is an engine, paste a log of positions.`;
    case 'undefined-name':
      return `${line}${asCode(obstacle.name)} is not defined in what was pasted. ${obstacle.files.length ? `It may be in ${listed(obstacle.files.map(asCode), 'disjunction')}: drop that here too.` : 'Paste the part that sets it too.'}`;
    case 'no-value':
      return `${line}${asCode(obstacle.name)} has no value. It may be set in a part that was not pasted, or be misspelt. Give it one and try again.`;
    case 'short-log':
      return `This log has ${counted(obstacle.frames, 'frame')}, and the clinic needs at least ${obstacle.least}. Let it run until the trouble shows.`;
    case 'no-position':
      return 'This log has no position in it. Print where the thing is, and not its velocity.';
    case 'nothing-moved':
      return 'Nothing moved, though the clinic let it run, worked any controls and called any functions that it could. If the program waits to be started, click in its picture. If it moves only when keys are held, paste a log of positions.';
    case 'no-floor':
      return 'It fell, and nothing stopped it. If it has no floor yet, there is nothing to judge. If it has one, the test for it was never true.';
    case 'canvas-size':
      return 'It starts outside the canvas that the clinic supplied, so yours must be larger. Paste the page too.';
    case 'never-arrived':
      return 'It answers to its target, but never settled near it while the clinic watched.';
    case 'escaped':
      return 'It went out of the picture and did not come back. The clinic cannot tell whether it was meant to.';
    case 'stopped-dead':
      return `${line}It went as far as the ${surfaces[obstacle.surface]}, and stayed there. If it should bounce, nothing is reversing its velocity.`;
    case 'uneven-ground':
      return 'It was still moving on ground that is not level, such as a ramp, stairs or a lift. There the clinic cannot tell sinking from going downhill.';
    case 'unfinished':
      return 'It was still bouncing, ever lower, when the clinic stopped watching, so it may or may not come to rest.';
    case 'nothing-to-judge':
      return 'It moved, but it did not land, bounce, chase or aim in a way that the clinic knows how to judge.';
  }
}

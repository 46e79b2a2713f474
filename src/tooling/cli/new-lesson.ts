/** `npm run new-lesson <name>` copies `lesson-template/` into `content/lessons/`. */
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { capital } from '../../base/words.ts';

const USAGE = 'Give the lesson a name, as in: npm run new-lesson "Air resistance"';

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

const words = process.argv.slice(2).join(' ').trim();
if (!words || words.startsWith('-')) fail(USAGE);
if (!/^[\p{L}\p{N}][\p{L}\p{N} _,:?!'’&-]{0,59}$/u.test(words))
  fail(`"${words}" cannot name a lesson. Use up to 60 letters, digits, spaces and hyphens.`);

const name = words
  .normalize('NFKD')
  .toLowerCase()
  .replace(/[\p{M}'’]/gu, '')
  .match(/[a-z\d]+/g)
  ?.join('-');
if (!name) fail('The name becomes an address, so it needs some Latin letters or digits.');

const folder = `content/lessons/${name}`;
if (existsSync(folder)) fail(`${folder} exists already, and has been left as it is.`);

const spaced = words.includes(' ') ? words : words.replace(/[-_]/g, ' ');
const title = capital(spaced);
const page = `${folder}/index.mdx`;
cpSync(join(import.meta.dirname, 'lesson-template'), folder, { recursive: true });
writeFileSync(
  page,
  readFileSync(page, 'utf8').replace('LESSON_TITLE', () => JSON.stringify(title)),
);

console.log(`Made ${folder}, with a parameter, a demo and an exercise.

  npm run dev           shows it at http://localhost:4321/lessons/${name}/
  npm run screenshots   records its demos for the tests, once they look right`);

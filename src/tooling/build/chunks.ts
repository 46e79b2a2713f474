import { basename, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

const BUNDLE = /\/content\/(.*)\/params\.ts\?notebook/;

/** Every module that imports this one, however indirectly, and that nothing imports in its turn. */
function entriesOf(id: string, graph: Rolldown.ChunkingContext): string[] {
  const reached = new Set([id]);
  const entries = [];
  for (const each of reached) {
    const importers = graph.getModuleInfo(each)?.importers ?? [];
    if (!importers.length) entries.push(each);
    for (const importer of importers) reached.add(importer);
  }
  return entries;
}

/** What one folder's demos share only with its own exercises and widgets, or a class activity, stays with the demos. */
function folderChunk(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const entries = entriesOf(id, graph);
  const [folder, another] = entries.flatMap((entry) => BUNDLE.exec(entry)?.[1] ?? []);
  const isOwn = (entry: string) =>
    [folder, 'class'].some((each) => entry.includes(`/content/${each}/`));
  if (folder && !another && entries.every(isOwn)) return basename(folder);
}

/**
 * Small files gzip badly, so a lesson is shipped as few: what every page needs, the notebook, its own
 * demos and the physics. A group takes in all that its files import, unless an earlier group has it.
 */
const groups = [
  {
    name: 'page',
    test: /src\/(site\/chrome|base\/preload|notebook\/playback\/step|coding\/uses)\.ts/,
  },
  { name: 'physics', test: /src\/(core\/world|notebook\/playback\/lazy-world)\.ts/ },
  { name: 'solver', test: /src\/core\/stepped\/tick\.ts/ },
  {
    name: 'notebook',
    test: /src\/(coding\/start|notebook\/(page\/islands|playback\/stepper|lanes|boxed))\.ts/,
  },
  { name: folderChunk, includeDependenciesRecursively: false },
];

export const fewChunks: Plugin = {
  name: 'few-chunks',
  apply: 'build',
  enforce: 'pre',
  // Each lesson gets its own copy of the steps that it shares with others.
  resolveId: {
    filter: { id: /^#\/steps\/[^?]*$/ },
    async handler(source, importer) {
      const lesson = importer?.match(/\/content\/lessons\/([^/]+)\//)?.[1];
      const step = lesson && (await this.resolve(source, importer));
      return step ? `${step.id}?lesson=${lesson}` : null;
    },
  },
  applyToEnvironment: ({ name }) => name === 'client',
  // Astro's own setting does not allow a group that leaves out its imports.
  options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
  // Vite would turn each `const` into a `var`, whose value the minifier cannot write in its place.
  outputOptions: (options) => ({ ...options, codeSplitting: { groups }, topLevelVar: false }),
};

/** Importing these does nothing by itself, so a page gets only what it uses of `#/notebook`. */
export const inertBarrels: Plugin = {
  name: 'inert-barrels',
  transform: {
    filter: { id: /src\/(core\/.*|notebook\/(index|playback\/lazy-world))\.ts$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
};

/** Naming every small file that a script needs would add a kilobyte to each page, so only style sheets are named, and a small helper fetches them. */
export const fewPreloads: Plugin = {
  name: 'few-preloads',
  enforce: 'pre',
  resolveId: {
    filter: { id: /vite\/preload-helper/ },
    handler() {
      return this.environment.name === 'client' ? resolve('src/base/preload.ts') : null;
    },
  },
  configEnvironment: () => ({
    build: { modulePreload: false },
  }),
};

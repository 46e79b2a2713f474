/**
 * `params.ts?notebook` is a folder's parameters with all its demos. Each page links to its own, so no
 * script carries a list of them all, and the browser fetches it without waiting for another.
 */
import type { AstroIntegration } from 'astro';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin, Rolldown } from 'vite';
import { filesIn } from './built-pages.ts';

/** As `components/parts/Notebook.astro` writes it. */
const LINK = /<link rel="modulepreload" href="([^"]*)(content\/[^"]*params\.ts\?notebook)"([^>]*)>/;

const loader: Plugin = {
  name: 'notebook-bundles',
  enforce: 'pre',
  load: {
    filter: { id: /params\.ts\?notebook/ },
    handler: () => `
      export * from './params.ts';
      export const demos = import.meta.glob('./*.demo.ts', { eager: true, import: 'default' });
    `,
  },
};

/** A built file, and then all that it imports, however indirectly. */
function withImports(file: string, output: Rolldown.OutputBundle): string[] {
  const files = new Set([file]);
  for (const each of files)
    for (const imported of (output[each] as Rolldown.OutputChunk).imports) files.add(imported);
  return [...files];
}

export function notebookBundles(): AstroIntegration {
  /** By source: the name of its chunk while it is being built, and then its files. */
  const references = new Map<string, string>();
  const built = new Map<string, string[]>();

  const builder: Plugin = {
    name: 'built-notebook-bundles',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    async buildStart() {
      for (const file of await filesIn('.', 'content/**/params.ts')) {
        const source = `${file}?notebook`;
        references.set(source, this.emitFile({ type: 'chunk', id: `/${source}` }));
      }
    },
    generateBundle(_options, output) {
      for (const [source, reference] of references)
        built.set(source, withImports(this.getFileName(reference), output));
    },
  };

  const linksToBuilt = (_link: string, base: string, source: string, rest: string) =>
    (built.get(source) ?? [source])
      .map((file) => `<link rel="modulepreload" href="${base}${file}"${rest}>`)
      .join('');

  return {
    name: 'notebook-bundles',
    hooks: {
      'astro:config:setup': ({ updateConfig }) =>
        void updateConfig({ vite: { plugins: [loader, builder] } }),
      'astro:build:done': async ({ dir }) => {
        const site = fileURLToPath(dir);
        for (const page of await filesIn(site, '**/*.html')) {
          const file = join(site, page);
          writeFileSync(file, readFileSync(file, 'utf8').replace(LINK, linksToBuilt));
        }
      },
    },
  };
}

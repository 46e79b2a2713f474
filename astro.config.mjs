import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import { oldestBrowsers } from './src/tooling/build/browsers.ts';
import { noCaptionsInScripts } from './src/tooling/build/captions.ts';
import { fewChunks, fewPreloads, inertBarrels } from './src/tooling/build/chunks.ts';
import { keepTogether } from './src/tooling/build/keep-together.ts';
import { licences } from './src/tooling/build/licences.ts';
import { linkCheck } from './src/tooling/build/links.ts';
import { mathsAsFormulaTags, woff2Only } from './src/tooling/build/maths.ts';
import { notebookBundles } from './src/tooling/build/notebook-bundles.ts';
import { offlineCopy } from './src/tooling/build/offline.ts';
import { searchIndex } from './src/tooling/build/search.ts';
import { shareImages } from './src/tooling/build/share-images.ts';
import { shortNames } from './src/tooling/build/short-names.ts';
import { parseSiteUrl } from './src/tooling/build/site-url.ts';

const { site, base } = parseSiteUrl(process.env.SITE_URL);

export default defineConfig({
  site,
  base,
  // GitHub Pages hides folders that start with an underscore.
  build: { assets: 'assets' },
  devToolbar: { enabled: false },
  markdown: {
    processor: satteri({
      features: { math: true },
      mdastPlugins: [mathsAsFormulaTags, keepTogether],
    }),
    shikiConfig: { theme: 'css-variables' },
  },
  integrations: [
    mdx(),
    oldestBrowsers,
    notebookBundles(),
    site && sitemap({ filter: (page) => !page.includes(`${base}embed/`) }),
    searchIndex,
    shareImages,
    licences(),
    offlineCopy,
    linkCheck(base),
  ],
  vite: {
    plugins: [inertBarrels, shortNames(), noCaptionsInScripts, fewChunks, fewPreloads, woff2Only],
    // Found late, the editor's libraries would reload the page under `npm run dev`.
    optimizeDeps: { entries: ['src/coding/editor/step-cell.ts'] },
  },
});

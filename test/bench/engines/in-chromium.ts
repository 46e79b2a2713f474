import { build } from 'esbuild';
import { mkdtempSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '../../../src/tooling/cli/serve.ts';
import { launchChromium } from '../../support/chromium.ts';

/** Runs the race on a cross-origin isolated page, without which Box2D does not use SIMD. */
export async function raceInChromium(seed) {
  const folder = mkdtempSync(join(tmpdir(), 'race-'));
  await build({
    entryPoints: [join(import.meta.dirname, 'race.ts')],
    outdir: folder,
    bundle: true,
    format: 'esm',
    external: ['box2d3-wasm'],
    logLevel: 'error',
  });
  cpSync(dirname(fileURLToPath(import.meta.resolve('box2d3-wasm'))), join(folder, 'box2d'), {
    recursive: true,
  });
  writeFileSync(
    join(folder, 'index.html'),
    '<script type="importmap">{"imports":{"box2d3-wasm":"./box2d/entry.mjs"}}</script>',
  );
  const setHeaders = (response) => {
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  };
  const server = await serve(folder, 0, { setHeaders });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await page.evaluate(`import('/race.js').then(({ race }) => race(${seed}))`);
  } finally {
    await browser.close();
    server.close();
    rmSync(folder, { recursive: true });
  }
}

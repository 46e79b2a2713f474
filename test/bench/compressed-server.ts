import { cpSync, globSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serve } from '../../src/tooling/cli/serve.ts';

/** Serves a copy of a built site with gzip, as public hosts do, so that load times are theirs. */
export async function serveCompressed(site) {
  const copy = mkdtempSync(join(tmpdir(), 'fall-and-bounce-'));
  cpSync(site, copy, { recursive: true });
  // The server sends its 404 page by itself, with none of these headers.
  const texts = globSync('**/*.{html,js,css,svg,json}', { cwd: copy, exclude: ['404.html'] });
  const compressed = new Set(texts.map((file) => join(copy, file)));
  for (const file of compressed) writeFileSync(file, gzipSync(readFileSync(file)));
  const server = await serve(copy, 0, {
    maxAge: '10m',
    setHeaders: (response, file) =>
      compressed.has(file) && response.setHeader('content-encoding', 'gzip'),
  });
  return {
    url: `http://localhost:${server.address().port}/`,
    close() {
      server.close();
      rmSync(copy, { recursive: true });
    },
  };
}

import { globSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const files = globSync('test/unit/**/*.test.ts').map((file) => file.replaceAll('\\', '/'));
/** A test that replaces a module, a global or the clock gets a process of its own. The rest share. */
const replacing = files.filter((file) =>
  /\bvi\.|support\/storage/.test(readFileSync(file, 'utf8')),
);
const sharing = files.filter((file) => !replacing.includes(file));

export default defineConfig({
  test: {
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Node runs the library itself. Through Vite each imported name is a getter, which halves its speed.
    server: { deps: { external: [/\/src\/core\//] } },
    projects: [
      { extends: true, test: { name: 'shared', include: sharing, isolate: false } },
      { extends: true, test: { name: 'apart', include: replacing } },
    ],
  },
});

/** Stands in for Vite's helper of this name, at a fifth of its size. The build wraps each `import()` in it. */
import { element } from './dom.ts';
import { href } from './href.ts';

function fetchStyle(file: string): Promise<unknown> | undefined {
  const address = href(`/${file}`);
  if (document.querySelector(`link[href="${address}"]`)) return;
  const link = element('link', { rel: 'stylesheet', href: address });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = (error) => {
      link.remove(); // So that the next attempt asks again.
      reject(error);
    };
  });
}

export const __vitePreload = async <T>(load: () => Promise<T>, files: string[] = []): Promise<T> =>
  (await Promise.all([load(), ...files.map(fetchStyle)]))[0];

export const __vitePreloadThunk = async <T>(load: () => Promise<() => T>, files?: string[]) =>
  (await __vitePreload(load, files))?.();

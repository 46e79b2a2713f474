/** Finds, at build time, what a tag names. A wrong name fails the build with the file and the right ones. */
import { exercises, exercisesOn } from '../../coding/exercises/catalogue.ts';
import type { Demo } from '../../notebook/demo.ts';
import { defaultsOf, formatQuantity } from '../../notebook/params/params.ts';
import { parseParam } from '../../notebook/params/read-param.ts';
import type { Param, ParamValue, Quantities } from '../../notebook/params/params.ts';
import { checkDemo } from './check-demo.ts';
import { checkExercise } from './check-exercise.ts';
import { checkParams } from './check-params.ts';
import { inFile } from './schema.ts';

export type Page = App.Locals['page'];

const paramFiles = import.meta.glob<Quantities>('/content/**/params.ts');
const demoFiles = import.meta.glob<Demo>('/content/**/*.demo.ts', { import: 'default' });
const demoSources = import.meta.glob<string>('/content/**/*.demo.ts', {
  query: '?raw',
  import: 'default',
});

export function pick<T>(page: Page, kind: string, name: string, choices: Record<string, T>): T {
  if (Object.hasOwn(choices, name)) return choices[name];
  const names = Object.keys(choices).join(', ') || 'none';
  const fault = name
    ? `there is no ${kind} named "${name}"`
    : `a tag does not name its ${kind}, so an attribute is missing or misspelt`;
  throw new Error(`${page.file}: ${fault}. The valid names are: ${names}.`);
}

export const isLesson = ({ folder }: Page): boolean => folder.startsWith('lessons/');

export const hasParams = ({ folder }: Page): boolean =>
  `/content/${folder}/params.ts` in paramFiles;

const checked = new WeakSet<object>();

/** Loads a file, and checks it the first time. */
async function loadChecked<T>(path: string, load: () => Promise<T>, check: (loaded: T) => void) {
  const loaded = await load();
  if (!checked.has(Object(loaded))) inFile(path.slice(1), () => check(loaded));
  checked.add(Object(loaded));
  return loaded;
}

export async function quantitiesOf(page: Page): Promise<Quantities> {
  const path = `/content/${page.folder}/params.ts`;
  return hasParams(page) ? loadChecked(path, paramFiles[path], checkParams) : { params: {} };
}

export function checkValue(page: Page, name: string, param: Param, value: ParamValue): void {
  inFile(`${page.file}: parameter "${name}"`, () => parseParam(param, String(value)));
}

export const paramNamed = async (page: Page, name: string): Promise<Param> =>
  pick(page, 'parameter', name, (await quantitiesOf(page)).params);

/** A parameter or derived value, with the text that it has at the defaults. */
export function quantityNamed(page: Page, quantities: Quantities, name: string) {
  const quantity = pick(page, 'parameter or value', name, {
    ...quantities.params,
    ...quantities.values,
  });
  return {
    label: quantity.label,
    colour: quantity.colour,
    unit: ('unit' in quantity && quantity.unit) || '',
    text: formatQuantity(quantities, name, defaultsOf(quantities.params)),
  };
}

/** The classes by which `lighting.ts` knows a quantity, wherever it is shown. */
export const quantityClasses = (name: string, colour?: string): string[] => [
  'quantity',
  `is-${name}`,
  ...(colour ? [colour] : []),
];

export const allDemos = () =>
  Object.keys(demoFiles).map((path) => {
    const cut = path.lastIndexOf('/');
    return {
      path,
      folder: path.slice('/content/'.length, cut),
      name: path.slice(cut + 1, -'.demo.ts'.length),
    };
  });

export async function demoNamed(page: Page, name: string): Promise<{ demo: Demo; source: string }> {
  const own = allDemos().filter(({ folder }) => folder === page.folder);
  const path = pick(
    page,
    'demo',
    name,
    Object.fromEntries(own.map((each) => [each.name, each.path])),
  );
  if (!hasParams(page)) throw new Error(`${page.file}: a folder with demos needs a params.ts.`);
  await quantitiesOf(page);
  const demo = await loadChecked(path, demoFiles[path], checkDemo);
  return { demo, source: await demoSources[path]() };
}

export async function exerciseNamed(page: Page, name: string) {
  const byName = exercisesOn(page.folder).map((id) => [id.slice(page.folder.length + 1), id]);
  const id: string = pick(page, 'exercise', name, Object.fromEntries(byName));
  const exercise = await loadChecked(`/content/${id}.exercise.ts`, exercises[id], checkExercise);
  return { id, exercise };
}

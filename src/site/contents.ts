import { getCollection, type CollectionEntry } from 'astro:content';

export type Page = CollectionEntry<'pages'>;

interface Group {
  title: string;
  pages: Page[];
  blurb?: string;
  /** In a part of the course, the number of its first lesson. */
  firstNumber?: number;
}

export const pagesInOrder = async (): Promise<Page[]> =>
  (await getCollection('pages')).sort(
    (a, b) => a.data.order - b.data.order || a.id.localeCompare(b.id),
  );

/** Every page, in reading order, by its kind. */
export async function contents() {
  const pages = await pagesInOrder();
  const under = (folder: string) => pages.filter(({ id }) => id.split('/')[0] === folder);
  return {
    lessons: under('lessons'),
    workbench: pages.filter(({ id }) => !/^(lessons\/|manual\/|lab\/|class(\/|$)|home$)/.test(id)),
    classroom: [...under('class'), ...under('lab').filter(({ id }) => id !== 'lab')],
    forReaders: under('manual').filter(({ data }) => data.forReaders),
    forMakers: under('manual').filter(({ data }) => !data.forReaders),
  };
}

export function partsOf(lessons: Page[]): Group[] {
  const parts: Group[] = [];
  for (const [i, lesson] of lessons.entries()) {
    const { opensPart } = lesson.data;
    if (opensPart || !i)
      parts.push({ title: 'Course', ...opensPart, firstNumber: i + 1, pages: [] });
    parts[parts.length - 1].pages.push(lesson);
  }
  return parts;
}

/** The pages for authors and contributors are one link, until the reader is on one of them. */
export async function sidebarOf(id?: string): Promise<Group[]> {
  const { lessons, workbench, classroom, forReaders, forMakers } = await contents();
  const isMaker = forMakers.some((page) => page.id === id);
  return [
    ...partsOf(lessons),
    { title: 'Workbench', pages: workbench },
    { title: 'Classroom', pages: classroom },
    { title: 'Manual', pages: isMaker ? forReaders : [...forReaders, ...forMakers.slice(0, 1)] },
    { title: 'Authors and contributors', pages: isMaker ? forMakers : [] },
  ].filter(({ pages }) => pages.length);
}

/** The pages that are read in turn with this one. The workbench's have no order. */
export async function seriesOf(id: string): Promise<Page[]> {
  const { lessons, forReaders, forMakers } = await contents();
  return (
    [lessons, forReaders, forMakers].find((pages) => pages.some((page) => page.id === id)) ?? []
  );
}

/** The pages before and after this one. The course leads on to the lab. */
export async function neighboursOf(id: string): Promise<{ Previous?: Page; Next?: Page }> {
  const [series, { workbench }] = [await seriesOf(id), await contents()];
  const place = series.findIndex((page) => page.id === id);
  const after = id.startsWith('lessons/') ? workbench.find((page) => page.id === 'lab') : undefined;
  return { Previous: series[place - 1], Next: series[place + 1] ?? after };
}

export function prerequisites(page: Page, lessons: Page[]): Page[] {
  return page.data.buildsOn.map((name) => {
    const lesson = lessons.find(({ id }) => id === `lessons/${name}`);
    if (lesson) return lesson;
    const names = lessons.map(({ id }) => id.split('/')[1]).join(', ');
    throw new Error(
      `${page.filePath}: buildsOn names no lesson "${name}". The lessons are: ${names}.`,
    );
  });
}

/** Lighthouse's mobile scores for each lesson. */
import lighthouse from 'lighthouse';
import { launchChromium } from '../../support/chromium.ts';
import { lessons } from '../../support/content.ts';

export const slow = true;

const DEBUGGING_PORT = 9380;
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

export default async function ({ url }) {
  const browser = await launchChromium(`--remote-debugging-port=${DEBUGGING_PORT}`);
  const rows = [];
  try {
    for (const { id, path } of lessons) {
      const { lhr } = await lighthouse(url + path, {
        port: DEBUGGING_PORT,
        onlyCategories: CATEGORIES,
      });
      const categories = Object.values(lhr.categories);
      const shortfalls = categories
        .flatMap(({ auditRefs }) => auditRefs)
        .filter(({ id, weight }) => weight && lhr.audits[id].score < 0.97)
        .map(({ id, acronym }) => `${acronym ?? id} ${lhr.audits[id].displayValue ?? ''}`);
      rows.push({
        page: id,
        ...Object.fromEntries(
          categories.map(({ title, score }) => [title, Math.round(100 * score)]),
        ),
        'held back by': shortfalls.join(', '),
      });
    }
  } finally {
    await browser.close();
  }
  return rows;
}

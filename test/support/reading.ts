/** Goes through a page as a reader would, for the tests and the benchmark alike. */
import { gzipSync } from 'node:zlib';

/** Scrolls to the end a screen at a time, waiting on each for its demos to come alive. */
async function scrollThrough(page) {
  await page.evaluate(async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const isDue = (stage) =>
      stage.checkVisibility() && stage.getBoundingClientRect().top < innerHeight;
    for (let top = 0; top < document.documentElement.scrollHeight; top += innerHeight) {
      scrollTo(0, top);
      do await painted();
      while (
        [...document.querySelectorAll('fb-demo:not([data-state]) .stage-picture')].some(isDue)
      );
    }
  });
}

/** Reads a whole page. Returns each script's gzipped bytes, and the layout shifts. */
export async function readPage(page, url) {
  const responses = [];
  page.on('response', (response) => responses.push(response));
  await page.goto(url);
  await scrollThrough(page);
  await page.waitForLoadState('networkidle');

  const inline = await page.locator('script:not([src], [type*=json])').allTextContents();
  const scripts = { inline: gzipSync(inline.join('\n')).length };
  for (const response of responses.filter((each) => each.request().resourceType() === 'script'))
    scripts[response.url().split('/').pop()] = gzipSync(await response.body()).length;

  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value, sources }) => ({
      value,
      moved: sources.map(({ node }) => node?.textContent.slice(0, 40)),
    }));
  });
  const sum = (values) => values.reduce((a, b) => a + b, 0);
  return {
    scripts,
    scriptBytes: sum(Object.values(scripts)),
    shifts,
    layoutShift: sum(shifts.map(({ value }) => value)),
  };
}

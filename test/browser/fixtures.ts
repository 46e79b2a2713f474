/** Playwright's `test`, made to fail on console errors, page errors and requests to other hosts. */
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

const isForeign = ({ protocol, hostname }) =>
  /^(http|ws)s?:$/.test(protocol) && !['localhost', '127.0.0.1'].includes(hostname);

export const test = base.extend({
  /** Patterns for errors that a test provokes: `expectedErrors.push(/404/)`. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from its pattern.
  expectedErrors: ({}, use) => use([]),

  /** What has gone wrong so far. It must be empty when the test ends. */
  problems: [
    async ({ context, expectedErrors }, use) => {
      const problems = [];
      context.on('console', (message) => {
        if (message.type() === 'error')
          problems.push(`Console error: ${message.text()} (${message.location().url})`);
      });
      context.on('weberror', (failure) => problems.push(`Page error: ${failure.error()}`));
      context.on('request', (request) => {
        if (isForeign(new URL(request.url())))
          problems.push(`Request to another host: ${request.url()}`);
      });
      await use(problems);
      const isExpected = (problem) => expectedErrors.some((pattern) => pattern.test(problem));
      expect(problems.filter((problem) => !isExpected(problem))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on any axe violation in the page, or in the part of it that `selector` names. */
export async function expectAccessible(page, selector?) {
  const isLoaded = await page.evaluate(() => 'axe' in window);
  const axe = new AxeBuilder({ page, axeSource: isLoaded ? ';' : undefined })
    // Its other mode opens a second page, for frames of other origins, and takes twice as long.
    .setLegacyMode()
    .options({ resultTypes: ['violations'] });
  const { violations } = await (selector ? axe.include(selector) : axe).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Scrolls to a demo, and returns it once it is live. */
export async function liveDemo(page, name) {
  const demo = page.locator(`[data-demo="${name}"]`).first();
  await demo.locator('.stage-picture').scrollIntoViewIfNeeded();
  await expect(demo).toHaveAttribute('data-state');
  return demo;
}

/** Pauses a demo at a simulation time, through its timeline, and waits for the paint. */
export const seek = (demo, seconds) =>
  demo.getByRole('slider', { name: 'Time', exact: true }).evaluate((scrubber, seconds) => {
    scrubber.valueAsNumber = seconds;
    scrubber.dispatchEvent(new Event('input', { bubbles: true }));
    return new Promise(requestAnimationFrame);
  }, seconds);

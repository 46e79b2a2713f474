/** Finds a Chromium for the tests and the benchmark, and gets one if there is none. */
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

function installed() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

function install() {
  console.log('No Chromium was found, so one will be installed.');
  // Only root is assumed to want a system package. Anyone else gets a copy in their own cache.
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get update && apt-get install --yes --no-install-recommends chromium');
  }
  if (!installed()) run('npx playwright install --no-shell chromium');
  return installed();
}

function chromiumPath() {
  const path = process.env.CHROMIUM || installed() || install();
  if (!path) throw new Error('No Chromium could be installed. Set CHROMIUM to the path of one.');
  if (!existsSync(path)) throw new Error(`CHROMIUM is set to ${path}, which does not exist.`);
  return path;
}

const UNWANTED_FEATURES = [
  // Each window would spend most of a second on an address bar that nobody sees.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  // This list replaces Playwright's own, which keeps the browser steady and off the network.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export const launchOptions = () => ({
  executablePath: chromiumPath(),
  args: [
    // Text is drawn the same whatever the system's font settings are.
    '--font-render-hinting=none',
    '--disable-lcd-text',
    `--disable-features=${UNWANTED_FEATURES}`,
  ],
});

export const launchChromium = (...args) => {
  const options = launchOptions();
  return chromium.launch({ ...options, args: [...options.args, ...args] });
};

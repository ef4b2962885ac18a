import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const HOW_TO_INSTALL = `The browser tests need Chromium, and it could not be installed. Do one of these:
  - Debian: sudo apt-get install chromium
  - Anywhere: npx playwright install chromium
  - Set CHROME_PATH to a Chrome or Chromium that you have.`;

function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

export function findChromium() {
  if (process.env.CHROME_PATH) return process.env.CHROME_PATH;
  const candidates = [...NAMES.map(findOnPath), ...USUAL_PLACES, chromium.executablePath()];
  return candidates.find((path) => path && existsSync(path));
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options);
}

function installWithPlaywright() {
  const shell = process.platform === 'win32';
  spawnSync('playwright', ['install', 'chromium', '--no-shell'], { stdio: 'inherit', shell });
}

/** The path of a Chromium, installing one if need be. Exits with instructions if it cannot. */
export function ensureChromium() {
  for (const install of [installWithApt, installWithPlaywright]) {
    if (!findChromium()) install();
  }
  const path = findChromium();
  if (path && existsSync(path)) return path;
  console.error(path ? `CHROME_PATH is ${path}, where there is no file.` : HOW_TO_INSTALL);
  process.exit(1);
}

import { spawnSync } from 'node:child_process';
import {
  findChromium,
  findOnPath,
  requireChromium,
} from '../packages/docs-cli/dist/check/browser/find-chromium.js';

function installWithApt() {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return;
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  spawnSync('apt-get', ['update', '-qq'], options);
  const install = ['install', '-y', '-qq', '--no-install-recommends'];
  spawnSync('apt-get', [...install, 'chromium-headless-shell'], options);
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
  try {
    return requireChromium();
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
}

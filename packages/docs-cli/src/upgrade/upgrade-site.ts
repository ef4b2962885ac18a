import { describeUpgrade } from './describe-upgrade.js';
import { findSite } from './find-site.js';
import { fitPeers } from './fit-peers.js';
import { noteNewKeys } from './note-new-keys.js';
import type { Plan, Release, Step } from './plan.js';
import { replacePackages } from './replace-packages.js';
import { writeChanges } from './write-changes.js';

const STEPS: Step[] = [replacePackages, fitPeers, noteNewKeys];

/** Upgrades the site in a folder, and gives what to tell the user. */
export function upgradeSite(folder: string, release: Release): string {
  const site = findSite(folder);
  const plan: Plan = { changes: new Map(), notes: [] };
  for (const step of STEPS) step(plan, site, release);
  writeChanges(plan.changes);
  return describeUpgrade(plan, site);
}

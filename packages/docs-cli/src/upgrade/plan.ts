import type { OwnPackage } from '../carry/own-packages.js';
import type { Tarball } from '../carry/tarball.js';
import type { Site } from './find-site.js';
import type { ManifestFile } from './manifest-file.js';

/** The Vitrine that a site is to get. */
export interface Release {
  cli: OwnPackage;
  /** Of all its packages. */
  names: string[];
  pack(): Tarball[];
}

export interface Change {
  /** `undefined` removes the file. */
  content: Buffer | string | undefined;
  /** What to tell the user, a line each. */
  lines: string[];
}

export interface Plan {
  /** By path. */
  changes: Map<string, Change>;
  /** What the user has to see to. */
  notes: string[];
}

/** A step adds to the plan and writes nothing, so one that throws leaves the site as it was. */
export type Step = (plan: Plan, site: Site, release: Release) => void;

/** Plans a manifest's new text, which the steps that follow then read. */
export function planEdit(plan: Plan, manifest: ManifestFile, text: string, line: string): void {
  if (text === manifest.text) return;
  manifest.text = text;
  const { lines = [] } = plan.changes.get(manifest.file) ?? {};
  plan.changes.set(manifest.file, { content: text, lines: [...lines, line] });
}

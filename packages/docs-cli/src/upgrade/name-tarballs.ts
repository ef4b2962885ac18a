import { dirname } from 'node:path';
import type { Tarball } from '../carry/tarball.js';
import { addEntry, setEntry } from './edit-entries.js';
import { CLI_NAME } from './find-site.js';
import { DEPENDENCIES, OVERRIDES, readEntries, type ManifestFile } from './manifest-file.js';
import { planEdit, type Plan } from './plan.js';
import { parseCarried, type Carried } from './vendor.js';

/**
 * Makes a manifest name the new tarballs where it named those beside `cli`. A list that has
 * docs-cli gets all the packages.
 */
export function nameTarballs(
  plan: Plan,
  manifest: ManifestFile,
  cli: Carried,
  tarballs: Tarball[],
): void {
  const toCarried = (specifier = '') => {
    const carried = parseCarried(specifier, dirname(manifest.file));
    return carried?.folder === cli.folder ? carried : undefined;
  };
  const dependencies = new Map(DEPENDENCIES.flatMap((path) => [...readEntries(manifest, path)]));

  for (const path of [...DEPENDENCIES, ...OVERRIDES]) {
    const entries = readEntries(manifest, path);
    const edit = (text: string, what: string) =>
      planEdit(plan, manifest, text, `${path.join('.')}: ${what}`);

    for (const [key, specifier] of entries) {
      const old = toCarried(specifier);
      const tarball = tarballs.find(({ name }) => name === (old?.name ?? key));
      if (old && tarball) {
        const next = specifier.replace(old.file, tarball.file);
        edit(setEntry(manifest.text, path, key, next), 'named the new tarballs');
      } else if (old?.name === key) {
        plan.notes.push(
          `${key} is not a part of this Vitrine. Unless it is yours, remove it from ${manifest.file}, and delete ${old.file}.`,
        );
      } else if (tarball && !specifier.startsWith('$')) {
        plan.notes.push(
          `${manifest.file} takes ${key} from "${specifier}", which is left for you to update.`,
        );
      }
    }

    const model = entries.get(CLI_NAME);
    const modelFile = toCarried(model)?.file;
    if (!model || !modelFile) continue;
    for (const { name, file } of tarballs) {
      const own = dependencies.get(name);
      // An override must not take the place of a copy that the user has chosen.
      if (entries.has(name) || (own && (DEPENDENCIES.includes(path) || !toCarried(own)))) continue;
      const ours = [...readEntries(manifest, path).keys()].filter((key) =>
        key.startsWith('@vitrine/'),
      );
      const neighbour = ours.findLast((key) => key < name) ?? CLI_NAME;
      const entry: [string, string] = [name, model.replace(modelFile, file)];
      edit(addEntry(manifest.text, path, entry, neighbour), `added ${name}`);
    }
  }
}

import type { Reference, Release, Row, Section } from '../reference.js';

/** The names by which snapshots know an export, its own first. */
export function listNames({ name, aliases = [], imports, isRelated }: Reference): string[] {
  // A private type may have the name of a public one.
  if (isRelated && imports.length === 0) return [];
  const [, ...parts] = name.split('.');
  const imported = imports.map((each) =>
    [each.isDefault ? 'default' : each.name, ...parts].join('.'),
  );
  return [...new Set([...imported, name, ...aliases.map((alias) => alias.name)])];
}

/** A row's name as the `member` of a change. */
export function toMember({ kind }: Section, { name }: Row): string {
  return ['slots', 'classes', 'returns'].includes(kind) ? `${kind}.${name}` : name;
}

/** Gives each export and row the latest release that added it. */
export function markNew(references: Reference[], releases: Release[]): Reference[] {
  if (releases.length === 0) return references;
  const added = new Map<string, string>();
  for (const { entry, version, changes } of releases.toReversed()) {
    for (const change of changes) {
      if (change.kind === 'added')
        added.set([entry, change.export, change.member].join(' '), version);
    }
  }
  return references.map((reference) => {
    const names = listNames(reference);
    const find = (name: string, member?: string) =>
      added.get([reference.entry, name, member].join(' '));
    // A part is as new as its owner. A new alias does not make its export new.
    const [own = ''] = names;
    const since = find(own) ?? find(own.replace(/\..*/, ''));
    // What `ButtonProps` gains is told of `Button`.
    const owners = [...names, ...names.map((name) => name.replace(/\.?Props$/, ''))];
    const sections = reference.sections.map((section) => ({
      ...section,
      rows: section.rows.map((row) => {
        const version = owners.map((name) => find(name, toMember(section, row))).find(Boolean);
        return version ? { ...row, since: version } : row;
      }),
    }));
    return { ...reference, ...(since && { since }), sections };
  });
}

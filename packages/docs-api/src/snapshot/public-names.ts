import ts from 'typescript';
import type { Module } from '../context.js';
import { listImportable, listParts, type Export } from '../program/exports.js';
import { getKind } from '../program/kinds.js';
import { readTags } from '../shape/read-member.js';
import type { SnapshotExport } from '../snapshot-model.js';

export interface PublicName extends Pick<SnapshotExport, 'name' | 'kind'> {
  exported: Export;
  module: Module;
  isDeprecated: boolean;
  isHidden: boolean;
  /** The properties that are listed as names of their own: `Root`, of `Tabs`. */
  parts: string[];
}

/** All that can be imported from a module, aliases and parts too, each by the name that imports it. */
export function listPublicNames(
  module: Module,
  symbol: ts.Symbol,
  checker: ts.TypeChecker,
): PublicName[] {
  function list(exported: Export, isOwnerHidden = false): PublicName[] {
    const tags = [exported.symbol, exported.exported].map(readTags);
    const isHidden = isOwnerHidden || tags.some(({ hidden }) => hidden);
    const parts = listParts(exported, checker);
    const isComponent = getKind(exported.name, exported.symbol, checker) === 'component';
    return [
      {
        name: exported.access.join('.'),
        kind: exported.isType ? 'type' : isComponent ? 'component' : 'value',
        exported,
        module,
        isDeprecated: tags.some(({ deprecated }) => deprecated),
        isHidden,
        parts: parts.flatMap(({ access }) => access.slice(-1)),
      },
      ...parts.flatMap((part) => list(part, isHidden)),
    ];
  }
  // Whether the default export is a component shows in the name that its author gave it.
  const named = [...module.exports.values()];
  return listImportable(symbol, checker).flatMap((each) => {
    const twin = each.name === 'default' && named.find((other) => other.symbol === each.symbol);
    return list(twin ? { ...each, name: twin.name } : each);
  });
}

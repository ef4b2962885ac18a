import { posix } from 'node:path';
import { decodePath, type RouteRules } from '@vitrine/docs-core';
import type { Config } from './config-types.js';

/** A version that is built with the site, from a folder in it. */
export interface BuiltVersion {
  text: string;
  /** From the site's folder, with forward slashes. */
  folder: string;
  /** Decoded, with no base path or final slash: `/v1`. */
  path: string;
  unreleased: boolean;
}

/** What a version knows of the site that it is built with. */
export interface CurrentSite {
  /** Absolute. */
  root: string;
  rules: RouteRules;
  /** Of its pages and redirects, with no language. */
  paths: Set<string>;
}

/** The site that is being compiled, among the versions that are built together. */
export interface Family {
  /** The current version's. */
  basePath: string;
  versions: BuiltVersion[];
  /** Set when it is not the current version. */
  self?: { version: BuiltVersion; current: CurrentSite };
}

export function toBuiltVersion(entry: Config['versions'][number]): BuiltVersion | undefined {
  if (entry.folder === undefined) return undefined;
  const folder = posix.normalize(entry.folder.replaceAll('\\', '/')).replace(/\/$/, '');
  const path = posix.join('/', decodePath(entry.path ?? posix.basename(folder))).replace(/\/$/, '');
  return { text: entry.text, folder, path, unreleased: entry.unreleased ?? false };
}

export const listBuiltVersions = ({ versions }: Config): BuiltVersion[] =>
  versions.flatMap((entry) => toBuiltVersion(entry) ?? []);

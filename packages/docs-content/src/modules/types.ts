import type ts from 'typescript';
import type { StorybookName } from '../base/model.js';
import type { InstalledPackage } from './packages/installed.js';

/** A place where a file names another file or a package. */
export interface Reference {
  specifier: string;
  /** The specifier's range in the file, without its quotes. */
  start: number;
  end: number;
  /** `type` goes with the types; `url` is a stylesheet's `url()` or a script's `new URL()`; `composes` is a stylesheet's. */
  use: 'value' | 'type' | 'url' | 'composes';
}

export interface Link extends Reference {
  /** Absolute. For a package, set only when the specifier names a stylesheet of it. */
  file?: string;
  package?: {
    name: string;
    installed?: InstalledPackage;
    /** The manifest above the source that an alias leads to. */
    aliased?: InstalledPackage;
  };
}

interface FileBase {
  /** Absolute. */
  path: string;
  links: Link[];
}

export interface Script extends FileBase {
  kind: 'script';
  text: string;
  syntax: ts.SourceFile;
  typescript: boolean;
  /** The name that a reader sees, for a script that has no file. */
  shownAs?: string;
}

export interface TextFile extends FileBase {
  /** `other` is text that only a bundler's plugin understands, such as Sass. */
  kind: 'stylesheet' | 'json' | 'other';
  text: string;
}

/** An image, a font, a sound or a video. */
export interface MediaFile extends FileBase {
  kind: 'media';
  bytes: Buffer;
  mimeType: string;
}

export type GraphFile = Script | TextFile | MediaFile;

export interface Files {
  /** Every file by its path, the stylesheets of packages included. */
  all: Map<string, GraphFile>;
  /** The author's files: those asked for, then the others in the order that they are met. */
  own: GraphFile[];
}

export interface Graph extends Files {
  entry: Script;
  /** The names that its files take from Storybook. */
  standIns: StorybookName[];
}

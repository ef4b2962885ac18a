import { z } from 'zod';
import { text } from '../config/value-schemas.js';

export interface Loader {
  /** A package that the site depends on, or a file from the site's folder. */
  loader: string;
  /** Plain JSON. */
  options?: Record<string, unknown>;
}

/** The `library` key of a site's config. */
export interface LibraryUserConfig {
  /**
   * Its global stylesheets, from the site's folder or a package. They apply to every demo and its
   * popups, and not to the shell. One that imports `tailwindcss` is compiled with Tailwind 4.
   */
  css?: string[];
  /**
   * The attributes by which it knows the mode. They are kept on `<html>`, from the first paint.
   * @example { dark: { class: 'dark' } }
   */
  modeAttributes?: { light?: Record<string, string>; dark?: Record<string, string> };
  /**
   * Webpack loaders by file extension. They run from last to first, and must give JavaScript.
   * @example { '.svg': ['@svgr/webpack'] }
   */
  loaders?: Record<string, (string | Loader)[]>;
  /**
   * Whether a registry has the packages that the site takes from a folder or a tarball, at the same
   * versions. Until then, their demos cannot be opened in a sandbox.
   * @default false
   */
  published?: boolean;
}

export type LibraryConfig = LibraryUserConfig &
  Required<Pick<LibraryUserConfig, 'css' | 'loaders' | 'published'>>;

const SHELL_ATTRIBUTE = /^(on.*|style|dir|lang|data-(mode|dense|receiver|code-.*))$/;

const attributes = z.record(
  z
    .string()
    .regex(/^[a-z][a-z\d-]*$/, 'must be the name of an attribute, such as "class" or "data-theme"')
    .refine(
      (name) => !SHELL_ATTRIBUTE.test(name),
      'must be an attribute that the shell leaves alone',
    ),
  z.string(),
);

function isJson(value: unknown): boolean {
  return z.json().safeParse(value).success;
}

const loader = z.strictObject({
  loader: text,
  options: z
    .record(
      z.string(),
      z.unknown().refine(isJson, 'must be plain JSON, which a bundler can pass on'),
    )
    .optional(),
});

export const libraryConfigSchema: z.ZodType<LibraryConfig, LibraryUserConfig> = z.strictObject({
  css: z
    .array(text)
    .default([])
    .describe(
      "Its global stylesheets, from the site's folder or a package. They apply to demos, and not to the shell.",
    ),
  modeAttributes: z
    .strictObject({
      light: attributes.optional().describe('Those of light mode.'),
      dark: attributes.optional().describe("Those of dark mode, such as `{ class: 'dark' }`."),
    })
    .optional()
    .describe('The attributes of `<html>` by which it knows the mode.'),
  loaders: z
    .record(
      z
        .string()
        .regex(/^(\.[\w-]+)+$/, 'must be a file extension, such as ".svg"')
        .refine(
          (name) => !/\.(css|[cm]?[jt]sx?)$/.test(name),
          'must not be that of scripts or CSS',
        ),
      z.array(z.union([text, loader])).min(1, 'must list at least one loader'),
    )
    .meta({ tsType: 'Record<string, (string | { loader, options })[]>' })
    .default({})
    .describe('Webpack loaders by file extension, which must give JavaScript.'),
  published: z
    .boolean()
    .default(false)
    .describe(
      'Whether a registry has the packages that the site takes from a folder or a tarball, as sandboxes need.',
    ),
});

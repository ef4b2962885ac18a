import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Tells the bundler which files may have such an import, so that no other waits for a loader. */
export const HAS_JS_EXTENSION: RegExp = /['"]\.\.?\/[^'"\n]*\.jsx?['"]/;

const IMPORT = /(\b(?:from|import)\s*\(?\s*(['"]))(\.\.?\/[^'"\n]*)(\.jsx?)(?=\2)/g;

/**
 * To TypeScript, `./Button.js` is `Button.tsx`. Turbopack agrees only under `moduleResolution:
 * "nodenext"`, and has no `extensionAlias`. With no extension, it finds the file under any setting.
 */
export function dropJsExtensions(source: string, file: string): string {
  return source.replace(
    IMPORT,
    (written, lead: string, _quote, stem: string, extension: string) => {
      const has = (ending: string) => existsSync(resolve(dirname(file), stem + ending));
      return !has(extension) && ['.ts', '.tsx'].some(has) ? lead + stem : written;
    },
  );
}

export default function jsExtensionsLoader(this: { resourcePath: string }, source: string): string {
  return dropJsExtensions(source, this.resourcePath);
}

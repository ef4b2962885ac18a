import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Mount } from '@vitrine/docs-next/mount';

/** With no `languages`, the content decides which of these a site has. */
const BUILT_IN_LANGUAGES = ['en', 'zh'];

/** Next prints the stack of whatever a config throws, and ours would tell an author nothing. */
export function mountError(message: string, hint?: string): Error {
  const text = hint ? `${message}\n  Hint: ${hint}` : message;
  return Object.assign(new Error(text), { stack: text });
}

/** Reads from a site's config where in its app it belongs. */
export async function locateMount(root: string, appBasePath: string): Promise<Mount> {
  const folder = relative('', root);
  if (!folder || !existsSync(root)) {
    throw mountError(
      folder ? `mountDocs found no folder ${root}.` : "mountDocs was given the app's own folder.",
      "Put vitrine.config.ts and content/ in docs/, or name another folder: mountDocs(config, { folder: 'handbook' }).",
    );
  }
  // Imported here, so that `next start` never loads the compiler.
  const { BuildError, formatDiagnostics, loadConfig } = await import('@vitrine/docs-content');
  const { basePath, languages = BUILT_IN_LANGUAGES } = await loadConfig(root).catch((error) => {
    if (!(error instanceof BuildError)) throw error;
    const located = error.diagnostics.map((each) => ({ ...each, file: join(folder, each.file) }));
    throw mountError(formatDiagnostics(located));
  });

  if (!basePath.startsWith(`${appBasePath}/`)) {
    throw mountError(
      `The site in ${folder}/ needs a basePath below the app's root, ${appBasePath}/.`,
      `Set basePath: '${appBasePath}/docs' in its vitrine.config.ts.`,
    );
  }
  if (!/^[\w./-]+$/.test(basePath)) {
    throw mountError(
      `The basePath "${basePath}" of the site in ${folder}/ cannot be a route of the app.`,
      'Use only ASCII letters, digits, "-", "_" and "." in it.',
    );
  }
  return {
    basePath,
    path: basePath.slice(appBasePath.length),
    languages: languages.map((entry) => (typeof entry === 'string' ? entry : entry.code)),
  };
}

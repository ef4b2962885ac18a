import { BuildError, compileSite, type CompiledSite } from '@vitrine/docs-content';

export interface CompiledVersion {
  text: string;
  /** From the site's folder. */
  folder: string;
  path: string;
  site: CompiledSite;
}

/** Compiles the versions that are built with a site. Throws one `BuildError` with the mistakes of all. */
export async function compileVersions(root: string, of: CompiledSite): Promise<CompiledVersion[]> {
  const compiled: CompiledVersion[] = [];
  const mistakes: BuildError['diagnostics'] = [];
  for (const version of of.versions) {
    try {
      const site = await compileSite({ root, version: { folder: version.folder, of } });
      compiled.push({ ...version, site });
    } catch (error) {
      if (!(error instanceof BuildError)) throw error;
      mistakes.push(...error.diagnostics);
    }
  }
  if (mistakes.length > 0) throw new BuildError(mistakes);
  return compiled;
}

import { getAdapterPackage } from './date-adapters';

/** What a sandbox needs for an import, among the peers that MUI's packages call optional. */
export function getSandboxDependencies(
  specifier: string,
): Record<string, string | true> | undefined {
  if (!specifier.startsWith('@mui/')) return undefined;
  return { '@emotion/react': true, '@emotion/styled': true, ...getAdapterPackage(specifier) };
}

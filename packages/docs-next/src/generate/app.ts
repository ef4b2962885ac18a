import { join, resolve } from 'node:path';
import { dirname } from 'node:path';
import { getTsconfig } from 'get-tsconfig';
import { toSpecifier } from './paths.js';
import type { Project } from './project.js';
import { syncFolder, writeIfChanged, type Files } from './sync-folder.js';

// Under pnpm, a generated file can import only what the site itself depends on.
const ROUTES = "'@vitrine/docs-cli/next'";
const NEXT_CONFIG =
  "import { withVitrine } from '@vitrine/docs-cli/next-config';\n\nexport default withVitrine();\n";

/** The site's path aliases, as seen from the generated app. */
function getPathAliases({ root, nextDir }: Project): Record<string, string[]> {
  const found = getTsconfig(root) ?? getTsconfig(root, 'jsconfig.json');
  const { baseUrl = '.', paths = {} } = found?.config.compilerOptions ?? {};
  const base = resolve(found ? dirname(found.path) : root, baseUrl);
  return Object.fromEntries(
    Object.entries(paths)
      // A workspace may map our packages to their sources for its own type checking.
      .filter(([alias]) => !alias.startsWith('@vitrine/'))
      .map(([alias, targets]) => [
        alias,
        targets.map((target) => toSpecifier(nextDir, resolve(base, target))),
      ]),
  );
}

/** Writes the Next app of a site that has none: the files that its author would have written. */
export function writeApp(project: Project, languages: string[]): void {
  const files: Files = new Map();
  languages.forEach((language, index) => {
    const folder = index === 0 ? `(${language})` : language;
    const code = JSON.stringify(language);
    files.set(
      `${folder}/layout.js`,
      `import { createLayout } from ${ROUTES};\n\nexport default createLayout(${code});\n`,
    );
    files.set(
      `${folder}/[[...path]]/page.js`,
      `import { createRoute } from ${ROUTES};\n\nconst route = createRoute(${code});\n` +
        'export const { generateMetadata, generateStaticParams } = route;\nexport default route.Page;\n',
    );
  });
  syncFolder(join(project.nextDir, 'app'), files);
  writeIfChanged(join(project.nextDir, 'next.config.mjs'), NEXT_CONFIG);
  writeIfChanged(
    join(project.nextDir, 'jsconfig.json'),
    JSON.stringify({ compilerOptions: { paths: getPathAliases(project) } }),
  );
}

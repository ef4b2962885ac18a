import { join } from 'node:path';
import type { Project } from '../project/project.js';
import { syncFolder, writeIfChanged, type Files } from './sync-folder.js';

// Under pnpm, a generated file can import only what the site itself depends on.
const ROUTES = "'@vitrine/docs-cli/next'";
const NEXT_CONFIG =
  "import { withVitrine } from '@vitrine/docs-cli/next-config';\n\nexport default withVitrine();\n";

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
}

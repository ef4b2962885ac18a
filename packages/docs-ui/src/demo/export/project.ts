import { escapeHtml, type CodeVariant, type DemoFile, type DemoSource } from '@vitrine/docs-core';

/** A demo as the reader has it now. */
export interface DemoSnapshot {
  name: string;
  description: string;
  language: CodeVariant;
  source: DemoSource;
  /** With the reader's edits. The entry comes first. */
  files: DemoFile[];
}

export interface Project {
  title: string;
  description: string;
  /** The path of the file to show first. */
  entry: string;
  files: Record<string, string>;
}

const json = (value: unknown) => `${JSON.stringify(value, null, 2)}\n`;
const importOf = (path: string) => JSON.stringify(`./src/${path}`);

/** Has npm install the versions that the site runs, where a peer range leaves them out. */
function getOverrides({ unmetPeers, dependencies, typeDependencies }: DemoSource) {
  if (!unmetPeers) return undefined;
  const versions = { ...typeDependencies, ...dependencies };
  const pin = (peers: string[]) => Object.fromEntries(peers.map((peer) => [peer, versions[peer]]));
  return Object.fromEntries(Object.entries(unmetPeers).map(([name, peers]) => [name, pin(peers)]));
}

function getManifest({ name, language, source }: DemoSnapshot) {
  const { dependencies, typeDependencies, tailwind } = source;
  return {
    name:
      name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? 'demo',
    private: true,
    type: 'module',
    scripts: { dev: 'vite', start: 'vite', build: 'vite build' },
    dependencies,
    devDependencies: {
      ...(language === 'TS' && { ...typeDependencies, typescript: '^5.9.0' }),
      ...(tailwind && { '@tailwindcss/vite': tailwind, tailwindcss: tailwind }),
      // StackBlitz is not known to run Vite 8, which has a native bundler.
      '@vitejs/plugin-react': '^5.0.0',
      vite: '^7.0.0',
    },
    overrides: getOverrides(source),
  };
}

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2022',
    module: 'ESNext',
    moduleResolution: 'bundler',
    jsx: 'react-jsx',
    types: ['vite/client'],
    strict: true,
    allowJs: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
};

const getViteConfig = (
  tailwind: boolean,
) => `${tailwind ? "import tailwindcss from '@tailwindcss/vite';\n" : ''}import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({ plugins: [react()${tailwind ? ', tailwindcss()' : ''}] });
`;

const getHtml = (title: string, main: string) => `<!doctype html>
<html lang="en" data-mode="light">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${escapeHtml(title)}</title>
  </head>
  <body style="margin: 24px; font-family: system-ui, sans-serif">
    <div id="root"></div>
    <script type="module" src="/${main}"></script>
  </body>
</html>
`;

const getMain = (
  entry: string,
  typed: boolean,
  tailwind: boolean,
) => `import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import Demo from ${importOf(entry)};
${tailwind ? "import './tailwind.css';\n" : ''}
createRoot(document.getElementById('root')${typed ? '!' : ''}).render(
  <StrictMode>
    <Demo />
  </StrictMode>,
);
`;

const isPlainSheet = ({ path }: DemoFile) => /(?<!\.module)\.css$/.test(path);

/** Tailwind as the page has it: no preflight, and no layers, which would lose to a library's styles. */
function getTailwindCss(files: DemoFile[]) {
  const themes = files.filter(
    (file) => isPlainSheet(file) && /@(theme|utility|custom-variant)\b/.test(file.code),
  );
  return [
    "@import 'tailwindcss/theme.css';",
    ...themes.map(({ path }) => `@import ${importOf(path)};`),
    "@import 'tailwindcss/utilities.css';",
    '',
    "@custom-variant dark (&:where([data-mode='dark'], [data-mode='dark'] *));\n",
  ].join('\n');
}

/** Vite compiles each stylesheet alone, so one that uses Tailwind's theme has to name it. */
function withTailwindReference(file: DemoFile) {
  const needsIt =
    isPlainSheet(file) && file.code.includes('@apply') && !file.code.includes('tailwindcss');
  return needsIt ? `@reference 'tailwindcss/theme.css';\n${file.code}` : file.code;
}

/** A Vite project. The demo has `src/` to itself, so that no name of its can clash with ours. */
export function createProject(demo: DemoSnapshot): Project {
  const { name, description, files } = demo;
  const typed = demo.language === 'TS';
  const tailwind = demo.source.tailwind !== undefined;
  const entry = files[0]?.path ?? '';
  const main = typed ? 'main.tsx' : 'main.jsx';
  return {
    title: name,
    description,
    entry: `src/${entry}`,
    files: {
      'package.json': json(getManifest(demo)),
      'index.html': getHtml(name, main),
      [main]: getMain(entry, typed, tailwind),
      [typed ? 'vite.config.ts' : 'vite.config.js']: getViteConfig(tailwind),
      ...(typed && { 'tsconfig.json': json(TSCONFIG) }),
      ...(tailwind && { 'tailwind.css': getTailwindCss(files) }),
      ...Object.fromEntries(
        files.map((file) => [
          `src/${file.path}`,
          tailwind ? withTailwindReference(file) : file.code,
        ]),
      ),
    },
  };
}

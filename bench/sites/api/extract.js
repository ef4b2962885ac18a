// node extract.js TOOL PACKAGE…: reads packages' types, and writes the tool's model as JSON.
import { realpathSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const OUT = 'model.json';
const COMPILER = {
  strict: true,
  skipLibCheck: true,
  esModuleInterop: true,
  jsx: 'react-jsx',
  target: 'esnext',
  module: 'esnext',
  moduleResolution: 'bundler',
  types: [],
};

/** The other tools take files: those that an import of each package leads to. */
function findEntries(packages) {
  const ts = createRequire(import.meta.url)('typescript');
  const { options } = ts.convertCompilerOptionsFromJson(COMPILER, '.');
  const from = join(process.cwd(), 'index.ts');
  const files = packages.map((name) =>
    realpathSync(ts.resolveModuleName(name, from, options, ts.sys).resolvedModule.resolvedFileName),
  );
  return { files, options };
}

function write(model, count) {
  if (count === 0) throw new Error('The tool found nothing.');
  writeFileSync(OUT, JSON.stringify(model));
}

const TOOLS = {
  async vitrine(packages) {
    const { extractApi } = await import(process.env.DOCS_API);
    const libraries = packages.map((from, index) => ({ from, path: `/${index}` }));
    const model = extractApi({ root: process.cwd(), libraries });
    write(model, model.exports.length);
  },

  /** With the filter that Storybook's users set, as Vitrine leaves out React's attributes too. */
  async docgen(packages) {
    const { withCompilerOptions } = await import('react-docgen-typescript');
    const { files, options } = findEntries(packages);
    const propFilter = ({ parent }) => !parent?.fileName.includes('@types/react');
    const parser = withCompilerOptions(options, {
      propFilter,
      shouldExtractLiteralValuesFromEnum: true,
    });
    const model = parser.parse(files);
    write(model, model.length);
  },

  /** No type check and no HTML. An installed package is "external" to it, so those are kept. */
  async typedoc(packages) {
    const { Application } = await import('typedoc');
    const { files } = findEntries(packages);
    writeFileSync('tsconfig.json', JSON.stringify({ compilerOptions: COMPILER, files }));
    const app = await Application.bootstrapWithPlugins({
      entryPoints: files,
      skipErrorChecking: true,
      disableSources: true,
      excludeExternals: true,
      externalPattern: ['**/node_modules/{typescript,csstype,@types}/**'],
      readme: 'none',
      logLevel: 'Error',
    });
    const project = await app.convert();
    write(app.serializer.projectToObject(project, process.cwd()), project.children?.length ?? 0);
  },
};

const [tool, ...packages] = process.argv.slice(2);
await TOOLS[tool](packages);

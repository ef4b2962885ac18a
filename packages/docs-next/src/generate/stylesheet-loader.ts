import { readFileSync } from 'node:fs';
import type { SiteModule } from '@vitrine/docs-content';

interface LoaderContext {
  resourcePath: string;
  getOptions(): { manifest: string };
  addDependency(file: string): void;
}

/**
 * Stands in for a stylesheet that a demo imports. Its rules come with the demo, scoped to it; through
 * the bundler they would be global, and outlive the page. A CSS module keeps its class names.
 */
export default function stylesheetLoader(this: LoaderContext): string {
  const { manifest } = this.getOptions();
  this.addDependency(manifest);
  const stylesheets: SiteModule['stylesheets'] = JSON.parse(readFileSync(manifest, 'utf8'));
  const classNames = stylesheets.find(({ file }) => file === this.resourcePath)?.exports;
  return `export default ${JSON.stringify(classNames ?? {})};\n`;
}

export { checkSite } from './checks/check-site.js';
export type { TranslationStatus } from './checks/finding.js';
export { createPathFilter } from './checks/path-filter.js';
export { loadConfig } from './config/load-config.js';
export { BuildError } from './diagnostics/build-error.js';
export type { Diagnostic } from './diagnostics/diagnostic.js';
export { formatDiagnostics } from './diagnostics/format-diagnostics.js';
export { compileSite } from './site/compile-site.js';
export type { Asset, CompiledSite, SiteModule } from './site/compiled-site.js';

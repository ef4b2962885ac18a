export type { Config } from './config/config.js';
export { loadConfig } from './config/load-config.js';
export { BuildError } from './diagnostics/build-error.js';
export type { Diagnostic } from './diagnostics/diagnostic.js';
export { formatDiagnostics } from './diagnostics/format-diagnostics.js';
export { compileSite, type CompileOptions } from './site/compile-site.js';
export type { Asset, CompiledSite, Redirect, SiteModule } from './site/compiled-site.js';

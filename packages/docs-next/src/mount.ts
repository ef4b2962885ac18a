export type { Mount } from './mount/mounted-site.js';
export { withMountedSite, type AppConfig, type MountedConfig } from './mount/with-mounted-site.js';

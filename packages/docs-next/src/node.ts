export { startDevServer, type DevServer } from './dev/dev-server.js';
export { exportSite } from './output/export-site.js';

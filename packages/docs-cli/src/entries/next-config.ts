export { withVitrine } from '@vitrine/docs-next/config';
export { mountDocs, type MountOptions } from '../mount/mount-docs.js';

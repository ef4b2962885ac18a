export { withVitrine } from '@vitrine/docs-next/config';

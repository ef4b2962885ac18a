export { createLayout, createRoute, type DocsRoute } from '@vitrine/docs-next';

export { createLayout } from './routes/create-layout.js';
export { createRoute, type DocsRoute } from './routes/create-route.js';

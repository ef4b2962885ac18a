export { createFileStore } from './store/file-store.js';

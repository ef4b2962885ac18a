export { createFileStore } from '../data/file-store.js';

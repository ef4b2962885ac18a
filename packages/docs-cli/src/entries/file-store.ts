export { createFileStore } from '@vitrine/docs-receiver/file-store';

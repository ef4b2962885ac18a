export { default as MiniSearch } from 'minisearch';
export * as pagefind from 'pagefind';

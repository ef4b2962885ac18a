/**
 * Wraps the loader of a large part of the shell. The test has to stand beside the `import()`: a
 * bundler then drops it on the server, and compiles Material UI and the transpiler only once.
 * @example browserOnly(typeof window === 'undefined' ? undefined : () => import('./Menu.js'))
 */
export function browserOnly<Part>(load: (() => Promise<Part>) | undefined): () => Promise<Part> {
  return load ?? (() => Promise.reject(new Error('Only a browser can load this part.')));
}

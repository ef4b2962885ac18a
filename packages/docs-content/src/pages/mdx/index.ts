// Loaded only for an `.mdx` file, as its parser is slow to load.
export { convertMdx } from './convert.js';
export { withMdxErrors } from '../syntax/mdx-mistake.js';
export { getMdxSyntax } from './syntax.js';

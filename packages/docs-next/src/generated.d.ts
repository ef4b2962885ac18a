// The modules that generate/ writes for each site, and that `withVitrine` gives these names.

declare module 'vitrine-generated/content' {
  /** Changes with the content, which is how `vitrine dev` gets Next to render again. */
  export const stamp: string;
}

declare module 'vitrine-generated/client' {
  export const clientConfig: import('@vitrine/docs-ui').ClientConfig;
  export const loadModule: import('@vitrine/docs-ui').DocsHost['loadModule'];
  export const loadScope: import('@vitrine/docs-ui').DocsHost['loadScope'];
}

/** Empty in the browser of a built site, so none of this is downloaded twice. */
declare module 'vitrine-generated/ssr' {
  export const head: import('./generate/head.js').Head | undefined;
  export const renderToString: import('@vitrine/docs-ui').DocsHost['renderToString'];
  export const onServerError: import('@vitrine/docs-ui').DocsHost['onServerError'];
}

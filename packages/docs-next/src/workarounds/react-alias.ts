/**
 * Next's `renderToString` names a copy of React that is not the one which components get on the
 * server. Their hooks would then miss every provider inside a demo.
 */
export const REACT_ALIAS: Record<string, { browser: string; default: string }> = {
  'next/dist/compiled/react': {
    browser: 'next/dist/compiled/react/index.js',
    default: 'next/dist/server/route-modules/app-page/vendored/ssr/react.js',
  },
};

import { format } from 'node:util';
import type { DocsHost } from '@vitrine/docs-ui';
import { renderToString as render } from 'react-dom/server';
import { DEMO_MESSAGE } from '../project/site-data.js';

/** Past the console, to which Next adds colours and prefixes. */
const say = (message: string) =>
  void process.stderr.write(`${DEMO_MESSAGE}${JSON.stringify(message)}\n`);

/** Renders a demo in a build, and passes on what it logs, for the build to print once. */
export const renderToString: DocsHost['renderToString'] = (element, options) => {
  const { error, warn } = console;
  console.error = console.warn = (...values) => say(format(...values));
  try {
    return render(element, options);
  } finally {
    Object.assign(console, { error, warn });
  }
};

export const onServerError: DocsHost['onServerError'] = (file, error) => {
  const [cause] = String(error).split('\n');
  const isPage = /\.mdx$/i.test(file);
  say(
    `${file}: ${isPage ? 'A component' : 'This demo'} throws on the server, so it shows only once the page's scripts have run. ${cause}\n` +
      `  Hint: Use browser APIs in an effect or a handler${isPage ? '' : ', or give the demo the option "ssr": false'}.`,
  );
};

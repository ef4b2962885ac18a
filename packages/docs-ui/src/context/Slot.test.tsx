import { screen, within } from '@testing-library/react';
import { useHref, usePageInfo, useSetting, useTranslate } from '@vitrine/docs-ui';
import * as React from 'react';
import { expect, it } from 'vitest';
import { renderPage } from '../testing/render-page.js';

const ON_A_PAGE = [
  'AppBar',
  'Brand',
  'ProductSwitcher',
  'Search',
  'AppBarActions',
  'Sidebar',
  'TableOfContents',
  'InlineTableOfContents',
  'Article',
  'PageHeader',
  'PageFooter',
  'SiteFooter',
  'BackToTop',
];

const wrapIn =
  (name) =>
  ({ children }) => <div data-testid={name}>{children}</div>;

it('hands each slot its built-in part', () => {
  const names = ['Root', 'NotFound', ...ON_A_PAGE];
  const slots = Object.fromEntries(names.map((name) => [name, wrapIn(name)]));
  const { show } = renderPage({ client: { slots } });
  for (const name of ON_A_PAGE) expect(screen.getByTestId(name)).toBeInTheDocument();
  expect(within(screen.getByTestId('PageHeader')).getByRole('heading')).toBeInTheDocument();

  show({ kind: 'not-found' });
  expect(screen.getByTestId('NotFound')).toHaveTextContent('Page not found');
});

it('replaces a part with one that knows the page, the language and the settings', async () => {
  function SiteFooter() {
    const t = useTranslate();
    const [dense, setDense] = useSetting('dense');
    return (
      <footer>
        <a href={useHref()('/about#team')}>{usePageInfo().title}</a>
        <button aria-pressed={dense} onClick={() => setDense(true)}>
          {t('settings.dense')}
        </button>
      </footer>
    );
  }
  const { user } = renderPage({ page: { title: 'Rows' }, client: { slots: { SiteFooter } } });
  const footer = within(screen.getByRole('contentinfo'));
  expect(screen.queryByText('Built with Vitrine')).toBeNull();
  expect(footer.getByRole('link', { name: 'Rows' })).toHaveAttribute('href', '/about/#team');
  await user.click(footer.getByRole('button', { name: 'Dense' }));
  expect(footer.getByRole('button')).toBePressed();
});

it('keeps the state of Root from page to page', async () => {
  function Root({ children }) {
    const [shown, setShown] = React.useState(true);
    return (
      <>
        {shown && <button onClick={() => setShown(false)}>Dismiss</button>}
        {children}
      </>
    );
  }
  const { user, show } = renderPage({ client: { slots: { Root } } });
  await user.click(screen.getByRole('button', { name: 'Dismiss' }));
  show({ href: '/other/', titleHtml: 'Other' });
  expect(screen.getByRole('heading', { name: 'Other' })).toBeInTheDocument();
  expect(screen.queryByRole('button', { name: 'Dismiss' })).toBeNull();
});

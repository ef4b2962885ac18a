import { fireEvent, render, screen, within } from '@testing-library/react';
import { DocsProvider, useDocsConfig, usePageContext } from '@vitrine/docs-ui';
import { describe, expect, it, vi } from 'vitest';
import { createHost } from '../testing/host.js';
import { createSite } from '../testing/models.js';
import { renderPage } from '../testing/render-page.js';

describe('a page', () => {
  it('shows its place, its title with its badges, and its neighbours', () => {
    renderPage();
    const main = within(screen.getByRole('main'));
    expect(main.getByRole('list', { name: 'Breadcrumb' })).toHaveTextContent('ButtonsFeatures');
    expect(main.getByRole('heading', { level: 1 })).toHaveTextContent('Sizes');
    expect(main.getByRole('img', { name: 'Pro plan' })).toBeVisible();
    expect(main.getByRole('img', { name: 'New feature' })).toBeVisible();
    expect(main.getByRole('link', { name: 'Previous Overview' })).toHaveAttribute(
      'href',
      '/buttons/',
    );
    expect(main.getByRole('link', { name: 'Next Groups' })).toHaveAttribute(
      'href',
      '/buttons/groups/',
    );
  });

  it('marks an untranslated text with its own language, under a notice in the language of the site', () => {
    renderPage({ site: { language: 'zh' }, page: { language: 'zh', contentLanguage: 'en' } });
    expect(screen.getByRole('note')).toHaveTextContent('本页尚未翻译');
    expect(screen.getByText('For toolbars and tables.').closest('[lang]')).toHaveAttribute(
      'lang',
      'en',
    );
  });

  it("takes the site's own strings over the built-in ones", () => {
    renderPage({ site: { translations: { en: { page: { edit: 'Improve this' } } } } });
    expect(screen.getByRole('link', { name: 'Improve this' })).toBeVisible();
  });

  it('suggests the nearest pages for a missing address, from every branch', async () => {
    renderPage({
      page: { kind: 'not-found', path: '/404/', href: '/404/' },
      url: '/tables/sortng/',
    });
    const suggestion = await within(screen.getByRole('main')).findByRole('link', {
      name: /Sorting/,
    });
    expect(suggestion).toHaveAttribute('href', '/tables/sorting/');
  });
});

describe('a link in the prose', () => {
  function click(attributes, event = {}) {
    const navigate = vi.fn();
    const body = [{ type: 'html', html: `<a ${attributes}>Go</a>` }];
    renderPage({ page: { body }, host: { navigate } });
    // jsdom cannot load another document.
    window.addEventListener('click', (clicked) => clicked.preventDefault(), { once: true });
    fireEvent.click(screen.getByRole('link', { name: 'Go' }), event);
    return navigate.mock.calls.flat();
  }

  it('goes through the host, with its query and hash', () => {
    expect(click('href="/tables/?a=1#b"')).toEqual(['/tables/?a=1#b']);
  });

  it.each([
    ['another site', 'href="https://acme.example/tables/"'],
    ['another language', 'href="/zh/tables/"'],
    ['a playground', 'href="/playground/"'],
    ['a file', 'href="/manual.pdf"'],
    ['the same page', 'href="#small"'],
    ['a new tab', 'href="/tables/" target="_blank"'],
    ['a download', 'href="/tables/" download'],
    ['a modified click', 'href="/tables/"', { metaKey: true }],
  ])('is left to the browser for %s', (_, attributes, event) => {
    expect(click(attributes, event)).toEqual([]);
  });
});

describe('the page context', () => {
  it('offers the active page, its parents nearest first, the product and every page', async () => {
    let context;
    function Probe() {
      context = usePageContext();
      return <p>{context.pages[2].children?.length ?? 'No'} tables</p>;
    }
    renderPage({
      page: { body: [{ type: 'component', name: 'Probe', moduleId: 'probe', props: {} }] },
      host: { loadModule: async () => ({ default: Probe }) },
    });
    expect(await screen.findByText('2 tables')).toBeVisible();
    expect(context).toMatchObject({
      activePage: { title: 'Sizes' },
      activePageParents: [{ title: 'Features' }, { title: 'Buttons' }],
      productIdentifier: {
        metadata: 'Acme UI',
        name: 'Buttons',
        versions: [{ text: 'v2' }, { text: 'v1' }],
      },
      productId: 'buttons',
      productCategoryId: 'inputs',
    });
  });

  it('names its provider when it is read outside it, as the configuration does', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const Config = () => useDocsConfig().title;
    const Page = () => usePageContext().productId;
    expect(() => render(<Config />)).toThrow('<DocsProvider>');
    expect(() =>
      render(
        <DocsProvider site={createSite()} host={createHost()}>
          <Page />
        </DocsProvider>,
      ),
    ).toThrow('<DocsPage>');
  });
});

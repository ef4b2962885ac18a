import {
  escapeHtml,
  type CodeBlock,
  type DemoBlock,
  type DemoSource,
  type DemoVariant,
  type NavNode,
  type PageModel,
  type SiteModel,
} from '@vitrine/docs-core';
import { collectMessages } from '@vitrine/docs-i18n/translator';

/** A URL that `fetch` answers with no server. */
export const toJsonUrl = (data: unknown): string =>
  `data:application/json,${encodeURIComponent(JSON.stringify(data))}`;

export function toLines(code: string): string {
  const lines = code.split('\n').map((line) => `<span class="line">${escapeHtml(line)}</span>`);
  return lines.join('\n');
}

function entry(id: string, title: string, pathname: string, flags = {}): NavNode {
  return { id, kind: 'page', title, pathname, href: `${pathname}/`, ...flags };
}

const outside: NavNode = {
  id: '0',
  kind: 'external',
  title: 'News',
  href: 'https://acme.example/',
};
const buttons: NavNode = {
  id: '1',
  kind: 'group',
  title: 'Buttons',
  href: '/buttons/',
  children: [
    entry('1.0', 'Overview', '/buttons'),
    {
      id: '1.1',
      kind: 'subheader',
      title: 'Features',
      children: [
        entry('1.1.0', 'Sizes', '/buttons/sizes', { plan: 'pro', newFeature: true }),
        entry('1.1.1', 'Groups', '/buttons/groups', { plan: 'premium' }),
        entry('1.1.2', 'Split', '/buttons/split', { planned: true }),
        entry('1.1.3', 'Motion', '/buttons/motion', { unstable: true }),
      ],
    },
  ],
};
const tables: NavNode = { id: '2', kind: 'group', title: 'Tables', href: '/tables/' };
const wholeTree = [
  outside,
  buttons,
  {
    ...tables,
    children: [entry('2.0', 'Rows', '/tables'), entry('2.1', 'Sorting', '/tables/sorting')],
  },
];

export function createSite(overrides: Partial<SiteModel> = {}): SiteModel {
  const { language = 'en' } = overrides;
  return {
    title: 'Acme UI',
    language,
    languages: [
      { code: 'en', label: 'English', direction: 'ltr' },
      { code: 'zh', label: '中文', direction: 'ltr' },
    ],
    routes: {
      basePath: '',
      languages: ['en', 'zh'],
      specialPaths: ['/blog/**'],
      playgroundPath: '/playground',
    },
    homeHref: '/',
    products: [
      { id: 'buttons', name: 'Buttons', description: 'Things to press', href: '/buttons/' },
      { id: 'tables', name: 'Tables', description: 'Rows and columns', href: '/tables/' },
    ],
    translations: { [language]: Object.fromEntries(collectMessages(language, {}) ?? []) },
    navigationUrl: toJsonUrl(wholeTree),
    hasStylings: true,
    theme: {},
    ...overrides,
  };
}

export function createPage(overrides: Partial<PageModel> = {}): PageModel {
  return {
    path: '/buttons/sizes/',
    href: '/buttons/sizes/',
    language: 'en',
    contentLanguage: 'en',
    kind: 'page',
    title: 'Sizes',
    titleId: 'sizes',
    titleHtml: 'Sizes',
    descriptionHtml: 'A button comes in three sizes.',
    body: [
      { type: 'html', html: '<h2 id="small">Small</h2><p>For toolbars and tables.</p>' },
      createCode('<Button size="small">Save</Button>'),
      { type: 'html', html: '<h3 id="icons">With icons</h3><p>Keep the label.</p>' },
    ],
    toc: [
      { id: 'small', text: 'Small', depth: 2 },
      { id: 'icons', text: 'With icons', depth: 3 },
    ],
    editUrl: 'https://acme.example/edit/sizes.md',
    previous: { title: 'Overview', href: '/buttons/' },
    next: { title: 'Groups', href: '/buttons/groups/' },
    navigation: [outside, buttons, tables],
    productId: 'buttons',
    productCategoryId: 'inputs',
    productIdentifier: {
      metadata: 'Acme UI',
      name: 'Buttons',
      versions: [
        { text: 'v2', current: true },
        { text: 'v1', href: 'https://v1.acme.example/buttons/' },
      ],
    },
    stylesheets: [],
    ...overrides,
  };
}

export function createCode(code: string, overrides: Partial<CodeBlock> = {}): CodeBlock {
  return { type: 'code', language: 'tsx', html: toLines(code), ...overrides };
}

const COUNTER = `export default function Counter() {
  const [count, setCount] = React.useState<number>(0);
  return <button onClick={() => setCount(count + 1)}>Count {count}</button>;
}`;

export function createVariant(overrides: Partial<DemoVariant> = {}): DemoVariant {
  const file = (path: string, code: string) => ({ path, code, html: toLines(code) });
  const source: DemoSource = {
    files: {
      TS: [file('Counter.tsx', COUNTER), file('steps.ts', 'export const step: number = 1;')],
      JS: [
        file('Counter.jsx', COUNTER.replace('<number>', '')),
        file('steps.js', 'export const step = 1;'),
      ],
    },
    dependencies: { react: '19.0.0', 'react-dom': '19.0.0' },
    typeDependencies: {},
  };
  return {
    moduleId: 'counter',
    sourceUrl: toJsonUrl(source),
    languages: ['TS', 'JS'],
    preview: { TS: { html: toLines('<button>Count {count}</button>') } },
    ...overrides,
  };
}

export function createDemo(overrides: Partial<DemoBlock> = {}): DemoBlock {
  const variants: DemoBlock['variants'] = [createVariant()];
  return { type: 'demo', name: 'Counter', id: 'Counter', options: {}, variants, ...overrides };
}

export const logo: string = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 28 28"><circle cx="14" cy="14" r="13" fill="#0d8a6a"/><path d="M8 19l6-11 6 11z" fill="#fff"/></svg>',
)}`;

export const houseAd = {
  name: 'Templates',
  link: 'https://acme.example/templates',
  img: logo,
  description: 'Start from a <b>finished dashboard</b>.',
};

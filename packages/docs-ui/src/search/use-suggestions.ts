'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import { useStoredChoice } from '@vitrine/docs-settings';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';
import type { OptionGroup } from './options.js';

const RECENT = 4;

/** What an empty field offers: the reader's last queries, and the site's sections. */
export function useSuggestions(): { groups: OptionGroup[]; remember(query: string): void } {
  const t = useLazyTranslate();
  const { language, products } = useDocsConfig();
  const { navigation } = usePage().page;
  // Queries, not results: a page may be gone by the next visit.
  const [stored = '', store] = useStoredChoice('search-recent');
  const recent = [...new Set(stored.split('\n').filter(Boolean))].slice(0, RECENT);

  const sections = navigation
    .flatMap((node) => (node.kind === 'subheader' ? (node.children ?? []) : node))
    .flatMap(({ kind, title, href, ...flags }) => {
      if (!href || kind === 'external') return [];
      const excerpt = [products.find(({ name }) => name === title)?.description ?? ''];
      const result = { kind: 'page' as const, href, title: [title], excerpt, language, flags };
      return { result: { ...result, place: [] } };
    });

  return {
    groups: [
      { label: t('search.recent'), options: recent.map((query) => ({ query })) },
      { label: t('search.sections'), options: sections.slice(0, 12) },
    ]
      .filter(({ options }) => options.length > 0)
      .map((group) => ({ ...group, hasCaption: true })),
    remember(query) {
      if (query) store([...new Set([query, ...recent])].slice(0, RECENT).join('\n'));
    },
  };
}

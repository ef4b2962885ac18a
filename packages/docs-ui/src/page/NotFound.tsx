'use client';
import type { PageLink } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { useLazy } from '../base/use-lazy.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePageContext } from '../context/page-context.js';
import { Slot } from '../context/Slot.js';
import { Search } from '../search/Search.js';

const load = () => import('./suggest-here.js');

function Links({ title, links }: { title: string; links: PageLink[] }) {
  if (links.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      <div className="vt-cards">
        {links.map(({ href, title, group }) => (
          <a key={href} className="vt-card" href={href}>
            {group && <small>{group}</small>} <span>{title}</span>
          </a>
        ))}
      </div>
    </section>
  );
}

/** One file answers for every missing address, so the suggestions are worked out in the browser. */
export function NotFound(): React.JSX.Element {
  const t = useTranslate();
  const { routes } = useDocsConfig();
  const { pages } = usePageContext();
  const suggestions = useLazy(load)?.suggestHere(pages, routes) ?? [];
  const sections = pages
    .flatMap((node) => (node.kind === 'subheader' ? (node.children ?? []) : node))
    .flatMap(({ kind, title, href }) => (href && kind !== 'external' ? { title, href } : []));

  return (
    <article className="vt-not-found">
      <header className="vt-page-head">
        <p className="vt-breadcrumb">404</p>
        <div className="vt-title">
          <h1>{t('notFound.title')}</h1>
        </div>
        <p className="vt-description">{t('notFound.description')}</p>
      </header>
      <Slot name="Search">
        <Search />
      </Slot>
      <Links title={t('notFound.suggestions')} links={suggestions} />
      <Links title={t('notFound.sections')} links={sections} />
    </article>
  );
}

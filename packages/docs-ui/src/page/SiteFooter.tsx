'use client';
import { encodePath, getHref } from '@vitrine/docs-core';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';
import { SiteLinks } from '../navigation/SiteLinks.js';

/** The site's links and small print. Without scripts, it also stands in for the menus of the app bar. */
export function SiteFooter(): React.JSX.Element {
  const t = useTranslate();
  const site = useDocsConfig();
  const { page } = usePage();
  const path = page.kind === 'not-found' ? '/' : encodePath(page.path);
  const languages = page.kind === 'special' ? [] : site.languages;

  return (
    <footer className="vt-site-foot">
      {site.footerLinks && (
        <div className="vt-foot-links">
          {page.layout && (
            <p>
              <b>{site.title}</b> {site.description}
            </p>
          )}
          {site.footerLinks.map(({ title, links }, index) => (
            <nav key={index} aria-label={title}>
              <p>{title}</p>
              <SiteLinks links={links} />
            </nav>
          ))}
        </div>
      )}
      <p className="vt-no-js">
        {languages
          .filter(({ code }) => code !== site.language)
          .map(({ code, label }) => (
            <a key={code} href={getHref(path, code, site.routes)} lang={code} hrefLang={code}>
              {label}
            </a>
          ))}
        {page.productIdentifier.versions
          .filter(({ current }) => !current)
          .map(({ text, href }) => (
            <a key={text} href={href}>
              {text}
            </a>
          ))}
      </p>
      {site.footer && <p>{site.footer}</p>}
      <p>{t('shell.builtWith')}</p>
    </footer>
  );
}

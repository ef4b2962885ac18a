'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { clickEvent } from '../analytics/click-event.js';
import { browserOnly } from '../base/browser-only.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';
import { Slot } from '../context/Slot.js';
import { Icon } from '../icons/Icon.js';
import { SIDEBAR_ID } from '../navigation/Sidebar.js';
import { SiteLinks } from '../navigation/SiteLinks.js';
import { OverlayButton } from '../overlays/OverlayButton.js';
import { Search } from '../search/Search.js';
import { Brand } from './Brand.js';
import { ModeToggle } from './ModeToggle.js';
import { ProductSwitcher } from './ProductSwitcher.js';

const loadLanguageMenu = browserOnly(
  typeof window === 'undefined'
    ? undefined
    : async () => (await import('./LanguageMenu.js')).LanguageMenu,
);
const loadSettings = browserOnly(
  typeof window === 'undefined'
    ? undefined
    : async () => (await import('./SettingsDrawer.js')).SettingsDrawer,
);

export function AppBar(): React.JSX.Element {
  const t = useTranslate();
  const site = useDocsConfig();
  const { page } = usePage();

  return (
    <header className="vt-app-bar">
      <button
        type="button"
        className="vt-icon-button vt-open-sidebar"
        aria-label={t('shell.openNavigation')}
        popoverTarget={SIDEBAR_ID}
      >
        <Icon name="menu" />
      </button>
      <Slot name="Brand">
        <Brand />
      </Slot>
      <Slot name="ProductSwitcher">
        <ProductSwitcher />
      </Slot>
      {site.links && (
        <nav className="vt-links" aria-label={t('shell.links')}>
          <SiteLinks links={site.links} current={page.section} />
        </nav>
      )}
      <div className="vt-app-bar-actions">
        <Slot name="Search">
          <Search shortcuts />
        </Slot>
        <Slot name="AppBarActions">
          {site.repository && (
            <a
              className="vt-icon-button vt-repository"
              href={site.repository}
              {...clickEvent('repository')}
              rel="noopener"
              aria-label={t('shell.repository')}
              title={t('shell.repository')}
            >
              <Icon name="repository" />
            </a>
          )}
          {site.languages.length > 1 && page.kind !== 'special' && (
            <OverlayButton popup="menu" label={t('shell.changeLanguage')} load={loadLanguageMenu}>
              <Icon name="globe" />
            </OverlayButton>
          )}
          <ModeToggle />
          <OverlayButton popup="dialog" label={t('settings.open')} load={loadSettings}>
            <Icon name="settings" />
          </OverlayButton>
        </Slot>
      </div>
    </header>
  );
}

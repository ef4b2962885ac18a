'use client';
import MenuItem from '@mui/material/MenuItem';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { clickEvent } from '../analytics/click-event.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';
import { Icon } from '../icons/Icon.js';
import type { OverlayProps } from '../overlays/OverlayButton.js';
import { ShellMenu } from '../overlays/ShellMenu.js';

function Caption({ children }: { children: string }) {
  return (
    <div className="vt-menu-caption" role="presentation">
      {children}
    </div>
  );
}
// Keeps the menu from giving it the focus.
Caption.muiSkipListHighlight = true;

export function ProductMenu(props: OverlayProps): React.JSX.Element {
  const t = useTranslate();
  const { products } = useDocsConfig();
  const { productId, productIdentifier, href: here } = usePage().page;
  const { metadata, versions } = productIdentifier;

  return (
    <ShellMenu {...props} label={t('shell.switchProduct')} align="start">
      {products.length > 0 && <Caption>{metadata ?? t('shell.products')}</Caption>}
      {products.map(({ id, name, description, href }) => (
        <MenuItem
          key={id}
          {...clickEvent('product', id)}
          component="a"
          href={href}
          selected={id === productId}
          aria-current={id === productId}
        >
          <span className="vt-menu-text">
            {name} {description && <small>{description}</small>}
          </span>
          {id === productId && <Icon name="check" />}
        </MenuItem>
      ))}
      {versions.length > 0 && <Caption>{t('shell.versions')}</Caption>}
      {versions.map(({ text, href, current = false }) => (
        <MenuItem
          key={text}
          {...clickEvent('version', text)}
          component="a"
          href={href ?? here}
          className={current ? undefined : 'vt-outside'}
          aria-current={current}
        >
          <span className="vt-menu-text">{text}</span>
          {current && <Icon name="check" />}
        </MenuItem>
      ))}
    </ShellMenu>
  );
}

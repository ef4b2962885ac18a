'use client';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { browserOnly } from '../base/browser-only.js';
import { useDocsConfig } from '../context/docs-context.js';
import { usePage } from '../context/page-context.js';
import { Icon } from '../icons/Icon.js';
import { OverlayButton } from '../overlays/OverlayButton.js';

const loadProductMenu = browserOnly(
  typeof window === 'undefined'
    ? undefined
    : async () => (await import('./ProductMenu.js')).ProductMenu,
);

export function ProductSwitcher(): React.JSX.Element | null {
  const t = useTranslate();
  const { products } = useDocsConfig();
  const { productId, productIdentifier } = usePage().page;
  const { name, versions } = productIdentifier;
  if (products.length === 0 && versions.length === 0) return null;

  const version = versions.find(({ current }) => current)?.text;
  const product = productId ? name : products.length > 0 && t('shell.products');
  const shown = [product, version].filter(Boolean).join(' ') || t('shell.versions');
  return (
    <OverlayButton
      className="vt-product"
      popup="menu"
      label={`${shown}: ${t('shell.switchProduct')}`}
      load={loadProductMenu}
    >
      <span>{product || shown}</span> {product && version && <small>{version}</small>}
      <Icon name="chevronDown" />
    </OverlayButton>
  );
}

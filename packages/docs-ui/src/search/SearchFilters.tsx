'use client';
import { SEARCH_FILES, type SearchManifest } from '@vitrine/docs-core/search';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { fetchJson } from '../base/fetch-json.js';
import { useLazy } from '../base/use-lazy.js';
import { useDocsConfig } from '../context/docs-context.js';
import type { Scope } from './use-results.js';

interface SearchFiltersProps {
  indexUrl: string;
  scope: Scope;
  onChange(scope: Scope): void;
}

const KINDS = [undefined, 'guides', 'reference'] as const;

function Toggle({ isOn, ...props }: { isOn: boolean } & React.ComponentProps<'button'>) {
  // The focus stays in the field, for the reader to type on.
  const keepFocus = (event: React.MouseEvent) => event.preventDefault();
  return <button type="button" aria-pressed={isOn} onMouseDown={keepFocus} {...props} />;
}

/** Narrows the search, on a site that has a reference or several products. */
export function SearchFilters({ indexUrl, scope, onChange }: SearchFiltersProps): React.ReactNode {
  const t = useLazyTranslate();
  const { products } = useDocsConfig();
  const load = React.useCallback(
    () => fetchJson<SearchManifest>(indexUrl + SEARCH_FILES.manifest),
    [indexUrl],
  );
  const hasReference = useLazy(load)?.rows.some(Boolean);
  if (!hasReference && products.length < 2) return null;

  return (
    <div className="vt-search-filters">
      {hasReference && (
        <div role="group" aria-label={t('search.filters')}>
          {KINDS.map((only) => (
            <Toggle
              key={only ?? 'all'}
              isOn={only === scope.only}
              onClick={() => onChange({ ...scope, only })}
            >
              {t(`search.only.${only ?? 'all'}`)}
            </Toggle>
          ))}
        </div>
      )}
      {products.length > 1 && (
        <div role="group" aria-label={t('search.product')}>
          {products.map(({ id, name }) => {
            const isOn = id === scope.onlyProduct;
            const onlyProduct = isOn ? undefined : id;
            return (
              <Toggle key={id} isOn={isOn} onClick={() => onChange({ ...scope, onlyProduct })}>
                {name}
              </Toggle>
            );
          })}
        </div>
      )}
    </div>
  );
}

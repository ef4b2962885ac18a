'use client';
import type { MarkedText, SearchResult } from '@vitrine/docs-core/search';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';
import { Badges } from '../navigation/Badges.js';
import type { Option } from './options.js';

const GLYPHS = {
  page: 'M6 2.5h5.5L16 7v9a1.5 1.5 0 0 1-1.5 1.5H6A1.5 1.5 0 0 1 4.5 16V4A1.5 1.5 0 0 1 6 2.5M11 2.5v5h5',
  section: 'M8.5 3.5l-2 13M13.5 3.5l-2 13M4 7.5h13M3 12.5h13',
};
const MAX_NAMES = 2;

const mark = (text: MarkedText) =>
  text.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));

function Glyph({ name }: { name: keyof typeof GLYPHS | false }) {
  if (!name) return <Icon name="code" />;
  return (
    <svg className="vt-icon" viewBox="0 0 20 20" aria-hidden>
      <path d={GLYPHS[name]} />
    </svg>
  );
}

/** For a row: the export that it belongs to, and those that share it. */
function Owners({ result: { place, sharedWith = [] } }: { result: SearchResult }) {
  const t = useLazyTranslate();
  const names = sharedWith.slice(0, MAX_NAMES).join(', ');
  const count = sharedWith.length - MAX_NAMES;
  return (
    <span className="vt-result-owners">
      <bdi>{place.at(-1)}</bdi>{' '}
      {names && <bdi>{t(count > 0 ? 'search.alsoInMore' : 'search.alsoIn', { names, count })}</bdi>}
    </span>
  );
}

function Result({ result, isNested }: { result: SearchResult; isNested?: boolean }) {
  const t = useLazyTranslate();
  const { kind, title, pageTitle, place, excerpt, language, flags } = result;
  const isProse = kind === 'page' || kind === 'section';
  const isRow = !isProse && kind !== 'api';
  const name = (
    <bdi className="vt-result-title" lang={language} data-code={!isProse || undefined}>
      {pageTitle && !isNested ? (
        <>
          {mark(pageTitle)}
          <span className="vt-result-section"> › {mark(title)}</span>
        </>
      ) : (
        mark(title)
      )}
    </bdi>
  );
  const text = <bdi lang={language}>{mark(excerpt)}</bdi>;
  if (isNested) {
    return (
      <>
        <Glyph name={isProse && 'section'} />
        <span className="vt-result-line">
          {name} {text}
        </span>
      </>
    );
  }

  // On a page of no product or section of the site, a section's place starts with the page.
  const area = kind === 'section' && place[0] === pageTitle?.join('') ? undefined : place[0];
  const notes = isRow ? [t(`search.kind.${kind}`)] : [area, kind === 'api' && t('search.kind.api')];
  return (
    <>
      <Glyph name={isProse && 'page'} />
      <span className="vt-result">
        <span className="vt-result-head">
          {name} <Badges flags={flags} /> {isRow && <Owners result={result} />}{' '}
          <small>{notes.filter(Boolean).join(' · ')}</small>
        </span>{' '}
        <span className="vt-result-excerpt" data-loading={excerpt.length === 0 || undefined}>
          {text}
        </span>
      </span>
    </>
  );
}

export function OptionContent({ option }: { option: Option }): React.JSX.Element {
  const t = useLazyTranslate();
  if ('result' in option) return <Result {...option} />;
  return (
    <>
      <Icon name={'query' in option ? 'search' : 'chevronDown'} />
      <span>{'query' in option ? option.query : t('search.more', { count: option.more })}</span>
    </>
  );
}

'use client';
import type { MarkedText } from '@vitrine/docs-core/search';
import { useTranslate } from '@vitrine/docs-i18n';
import * as React from 'react';
import { Icon } from '../icons/Icon.js';
import { Badges } from '../navigation/Badges.js';
import type { Option } from './options.js';

const GLYPHS = {
  page: 'M6 2.5h5.5L16 7v9a1.5 1.5 0 0 1-1.5 1.5H6A1.5 1.5 0 0 1 4.5 16V4A1.5 1.5 0 0 1 6 2.5M11 2.5v5h5',
  section: 'M8.5 3.5l-2 13M13.5 3.5l-2 13M4 7.5h13M3 12.5h13',
};

function Marked({ text }: { text: MarkedText }) {
  return text.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part));
}

export function OptionContent({ option }: { option: Option }): React.JSX.Element {
  const t = useTranslate();
  if (!('result' in option)) {
    return (
      <>
        <Icon name={'query' in option ? 'search' : 'chevronDown'} />
        <span>{'query' in option ? option.query : t('search.more', { count: option.more })}</span>
      </>
    );
  }

  const { kind, title, place, excerpt, language, flags } = option.result;
  const isProse = kind === 'page' || kind === 'section';
  return (
    <>
      {isProse ? (
        <svg className="vt-icon" viewBox="0 0 20 20" aria-hidden>
          <path d={GLYPHS[kind]} />
        </svg>
      ) : (
        <Icon name="code" />
      )}
      <span className="vt-result">
        <span className="vt-result-head">
          <bdi className="vt-result-title" lang={language} data-code={!isProse || undefined}>
            <Marked text={title} />
          </bdi>{' '}
          <Badges flags={flags} /> <small>{t(`search.kind.${kind}`)}</small>
        </span>{' '}
        {place.length > 0 && (
          <span className="vt-result-place">
            {place.map((name, index) => (
              <React.Fragment key={name}>
                {index > 0 && ' › '}
                <bdi>{name}</bdi>
              </React.Fragment>
            ))}
          </span>
        )}{' '}
        {excerpt.some(Boolean) && (
          <span className="vt-result-excerpt">
            <bdi lang={language}>
              <Marked text={excerpt} />
            </bdi>
          </span>
        )}
      </span>
    </>
  );
}

'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { OptionContent } from './OptionContent.js';
import type { Option, OptionGroup } from './options.js';

interface OptionListProps {
  /** An option's id is this and its position: `list-0`. */
  id: string;
  groups: OptionGroup[];
  active: number;
  onActivate(index: number): void;
  onChoose(option: Option): void;
}

/** The options are links, so that one can be opened in a new tab. The focus stays in the field. */
export function OptionList(props: OptionListProps): React.JSX.Element {
  const { id, groups, active, onActivate, onChoose } = props;
  const t = useLazyTranslate();
  const all = groups.flatMap(({ options }) => options);

  function renderOption(option: Option) {
    const index = all.indexOf(option);
    const href = 'result' in option ? option.result.href : undefined;
    return (
      <a
        key={index}
        id={`${id}-${index}`}
        role="option"
        aria-selected={index === active}
        data-nested={('result' in option && option.isNested) || undefined}
        tabIndex={-1}
        href={href}
        onMouseDown={(event) => event.preventDefault()}
        onMouseMove={() => onActivate(index)}
        onClick={(event) => {
          if (href && (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)) return;
          event.preventDefault();
          onChoose(option);
        }}
      >
        <OptionContent option={option} />
      </a>
    );
  }

  return (
    <div id={id} role="listbox" aria-label={t('search.results')} hidden={all.length === 0}>
      {groups.map(({ label, hasCaption, options, blanks = 0 }, index) =>
        label ? (
          <div key={index} role="group" aria-label={label}>
            {hasCaption && (
              <div className="vt-menu-caption" aria-hidden>
                {label}
              </div>
            )}
            {options.map(renderOption)}
            {Array.from({ length: blanks }, (_, at) => (
              <div key={at} className="vt-result-blank" />
            ))}
          </div>
        ) : (
          options.map(renderOption)
        ),
      )}
    </div>
  );
}

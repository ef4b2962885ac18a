'use client';
import { useTranslate } from '@vitrine/docs-i18n';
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
  const t = useTranslate();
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
      {groups.map(({ label, options }) =>
        label ? (
          <div key={label} role="group" aria-label={label}>
            <div className="vt-menu-caption" aria-hidden>
              {label}
            </div>
            {options.map(renderOption)}
          </div>
        ) : (
          options.map(renderOption)
        ),
      )}
    </div>
  );
}

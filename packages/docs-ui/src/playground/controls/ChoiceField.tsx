'use client';
import type { ControlValue } from '@vitrine/docs-core';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { Icon } from '../../icons/Icon.js';
import type { FieldProps } from './field-props.js';

/** How many characters fit side by side in the panel, counting two for each option's padding. */
const ROW_WIDTH = 33;

const toText = (option: ControlValue | undefined) => (option === '' ? '""' : String(option ?? '–'));

/** Radio buttons in a row if they fit, or else a menu. */
export function ChoiceField({ control, value, onChange, input }: FieldProps): React.JSX.Element {
  const t = useLazyTranslate();
  const { options = [], required } = control;
  const all = required || control.default !== undefined ? options : [undefined, ...options];
  const selected = all.indexOf(value ?? control.default);
  const unset = t('playground.unset');

  if (all.reduce<number>((width, option) => width + toText(option).length + 2, 0) > ROW_WIDTH) {
    return (
      <span className="vt-field">
        <select
          {...input}
          value={selected}
          onChange={({ target }) => onChange(all[target.selectedIndex])}
        >
          {all.map((option, index) => (
            <option key={index} value={index}>
              {option === undefined ? unset : toText(option)}
            </option>
          ))}
        </select>
        <Icon name="chevronDown" />
      </span>
    );
  }

  const { id, ...names } = input;
  return (
    <div className="vt-radios" role="radiogroup" translate="no" {...names}>
      {all.map((option, index) => (
        <label key={index} title={option === undefined ? unset : undefined}>
          <input
            type="radio"
            name={id}
            aria-label={option === undefined ? unset : undefined}
            checked={index === selected}
            onChange={() => onChange(option)}
          />
          {toText(option)}
        </label>
      ))}
    </div>
  );
}

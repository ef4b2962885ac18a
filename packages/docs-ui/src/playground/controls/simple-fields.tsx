'use client';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { LONGEST_TEXT } from '../query.js';
import type { FieldProps } from './field-props.js';

export function BooleanField({ value, onChange, input }: FieldProps): React.JSX.Element {
  return (
    <input
      {...input}
      type="checkbox"
      role="switch"
      checked={value === true}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

function TextInput({ value, onChange, input, list }: FieldProps & { list?: string }) {
  return (
    <input
      {...input}
      type="text"
      dir="auto"
      list={list}
      value={String(value ?? '')}
      maxLength={LONGEST_TEXT}
      spellCheck={false}
      autoCapitalize="off"
      autoComplete="off"
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

export function TextField(props: FieldProps): React.JSX.Element {
  return (
    <span className="vt-field">
      <TextInput {...props} />
    </span>
  );
}

/** A picker beside text, which can be any CSS colour or a name from the library's theme. */
export function ColorField(props: FieldProps): React.JSX.Element {
  const { control, onChange, input } = props;
  const t = useLazyTranslate();
  const color = String(props.value ?? '');
  const list = control.options && `${input.id}-options`;
  // The picker knows only six digits.
  const hex = color.replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  return (
    <span className="vt-field">
      <span className="vt-swatch">
        {/* A browser keeps the last colour when it is given text that is none. */}
        <span key={color} style={{ backgroundColor: color }} />
        <input
          type="color"
          aria-label={t('playground.pick', { name: control.name })}
          value={/^#[\da-f]{6}$/i.test(hex) ? hex : '#000000'}
          onChange={({ target }) => onChange(target.value)}
        />
      </span>
      <TextInput {...props} list={list} />
      {list && (
        <datalist id={list}>
          {control.options?.map((option) => (
            <option key={String(option)} value={String(option)} />
          ))}
        </datalist>
      )}
    </span>
  );
}

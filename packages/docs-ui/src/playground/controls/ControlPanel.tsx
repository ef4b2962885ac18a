'use client';
import type { Control, ControlValue, ControlValues } from '@vitrine/docs-core';
import { useLazyTranslate } from '@vitrine/docs-i18n/lazy';
import * as React from 'react';
import { ChoiceField } from './ChoiceField.js';
import type { FieldProps } from './field-props.js';
import { NumberField } from './NumberField.js';
import { BooleanField, ColorField, TextField } from './simple-fields.js';

const FIELDS: Record<Control['kind'], React.ComponentType<FieldProps>> = {
  boolean: BooleanField,
  choice: ChoiceField,
  number: NumberField,
  text: TextField,
  color: ColorField,
};

interface ControlPanelProps {
  controls: Control[];
  values: ControlValues;
  onChange(control: Control, value: ControlValue | undefined): void;
}

/** The controls, over the description of the one that the reader is at. */
export function ControlPanel({ controls, values, onChange }: ControlPanelProps): React.JSX.Element {
  const t = useLazyTranslate();
  const panelId = React.useId();
  const [current, setCurrent] = React.useState(controls.find((each) => each.description));
  const hasHelp = controls.some((each) => each.description);

  return (
    <div className="vt-controls vt-js" role="group" aria-labelledby={panelId}>
      <div className="vt-playground-head" id={panelId}>
        {t('playground.props')}
      </div>
      <div className="vt-control-list">
        {controls.map((control, index) => {
          const { name, kind, start, description } = control;
          const Field = FIELDS[kind];
          const id = `${panelId}-${index}`;
          const labelId = `${id}-label`;
          const helpId = description && `${id}-help`;
          return (
            <div
              key={name}
              className="vt-control"
              data-kind={kind}
              data-changed={values[name] !== start || undefined}
              onFocus={() => setCurrent(control)}
              onPointerEnter={() => setCurrent(control)}
            >
              <label id={labelId} htmlFor={id} translate="no">
                {name}
              </label>
              <Field
                control={control}
                value={values[name]}
                onChange={(value) => onChange(control, value)}
                input={{ id, 'aria-labelledby': labelId, 'aria-describedby': helpId }}
              />
              {description && (
                <span id={helpId} hidden>
                  {description}
                </span>
              )}
            </div>
          );
        })}
      </div>
      {hasHelp && (
        <div className="vt-control-help" aria-hidden>
          <p dir="auto" title={current?.description}>
            <b translate="no">{current?.name}</b> {current?.description}
          </p>
        </div>
      )}
    </div>
  );
}

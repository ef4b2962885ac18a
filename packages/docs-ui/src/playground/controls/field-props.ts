import type { Control, ControlValue } from '@vitrine/docs-core';

/** What the field of each kind of control gets. */
export interface FieldProps {
  control: Control;
  value: ControlValue | undefined;
  onChange(value: ControlValue | undefined): void;
  /** For the element that the label names. */
  input: { id: string; 'aria-labelledby': string; 'aria-describedby'?: string };
}

import {
  getStartValues,
  type Control,
  type ControlValue,
  type ControlValues,
} from '@vitrine/docs-core';

export interface State {
  values: ControlValues;
  /** Those with which the component was mounted. It reads a `defaultValue` only then. */
  mounted: ControlValues;
  /** Changes to mount the component afresh. */
  key: number;
}

export type Action =
  /** The start, or the values of an address. */
  | { type: 'load'; values?: ControlValues }
  /** By the reader through a control, or by the component through a callback. */
  | { type: 'set' | 'follow'; control: Control; value: ControlValue | undefined };

export function isReadAtMount({ name, setAs }: Control): boolean {
  return /^(default|initial)[A-Z]/.test(setAs ?? name);
}

export function getInitialState(controls: Control[]): State {
  const values = getStartValues(controls);
  return { values, mounted: values, key: 0 };
}

export function nextState(state: State, action: Action, controls: Control[]): State {
  const remount = (values: ControlValues) => ({ values, mounted: values, key: state.key + 1 });
  if (action.type === 'load') {
    const values = action.values ?? getStartValues(controls);
    const isSame = controls.every(({ name }) => values[name] === state.values[name]);
    return isSame && action.values ? state : remount(values);
  }

  const { control, value } = action;
  const previous = state.values[control.name];
  if (value === previous) return state;
  const values = { ...state.values, [control.name]: value };
  // A component cannot go from keeping its own state to being given it, or back.
  const changesOwner =
    Boolean(control.follows && !control.setAs) && (previous === undefined || value === undefined);
  if (action.type === 'follow') return changesOwner ? state : { ...state, values };
  return changesOwner || isReadAtMount(control) ? remount(values) : { ...state, values };
}

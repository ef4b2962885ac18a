import * as React from 'react';

interface SegmentsProps<Value> {
  label: string;
  value: Value | undefined;
  options: { value: Value; label: string }[];
  onChange(value: Value): void;
}

/** A small segmented control, in plain elements. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): React.JSX.Element {
  return (
    <div className="vt-segments" role="group" aria-label={props.label}>
      {props.options.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.value}
          onClick={() => props.onChange(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

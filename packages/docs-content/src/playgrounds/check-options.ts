import { findNearest, type Control } from '@vitrine/docs-core';
import type { Problem } from '../base/diagnostics/diagnostic.js';
import type { Subject } from './controls/choose-controls.js';
import { allows, isCallback, listMembers, type Prop } from './controls/prop.js';

const toProblem = (message: string, hint: string): Problem => ({
  code: 'playground',
  message,
  hint,
});

/** Names in the options that are no props of the component. */
export function checkNames(component: string, { props, options }: Subject): Problem[] {
  const own = [...props.values()].filter(({ isAttribute }) => !isAttribute).map(({ name }) => name);
  return (['props', 'exclude', 'values', 'controls'] as const).flatMap((key) => {
    const option = options[key] ?? [];
    const names = Array.isArray(option) ? option : Object.keys(option);
    return names
      .filter((name) => !props.has(name))
      .map((name) => {
        const nearest = findNearest(name, [...props.keys()]);
        return toProblem(
          `${JSON.stringify(name)} in "${key}" is not a prop of ${component}.`,
          nearest ? `Did you mean "${nearest}"?` : `Its props are: ${own.join(', ') || 'none'}.`,
        );
      });
  });
}

function describeType(prop: Prop): string {
  const members = listMembers(prop.shape).map((member) => {
    if (member.kind === 'literal') return JSON.stringify(member.value);
    return member.kind === 'primitive' || member.kind === 'external' ? member.name : member.kind;
  });
  return [...new Set(members)].join(' | ');
}

/** Values that do not fit, and controls that were asked for and cannot be made. */
export function checkControls(
  { props, written, options }: Subject,
  controls: Control[],
): Problem[] {
  return [...props.values()].flatMap((prop) => {
    const { name } = prop;
    const value = options.values?.[name];
    if (value !== undefined && !allows(prop, value)) {
      return toProblem(
        `"${name}" in "values" cannot be ${JSON.stringify(value)}.`,
        `Its type is ${describeType(prop)}.`,
      );
    }
    const isAskedFor = options.props ? options.props.includes(name) : options.controls?.[name];
    const isMade = controls.some((each) => each.name === name || each.setAs === name);
    if (!isAskedFor || isMade || isCallback(prop) || options.exclude?.includes(name)) return [];

    const message = `"${name}" cannot have a control`;
    const start = value ?? written.get(name)?.value;
    if (start !== undefined) {
      return toProblem(
        `${message}: none can hold its starting value, ${JSON.stringify(start)}.`,
        'Change that value or the settings in "controls", or stop asking for a control.',
      );
    }
    if (written.has(name)) {
      return toProblem(
        `${message}: the demo gives it an expression.`,
        'Write a constant in the demo, or give a starting value in "values".',
      );
    }
    return toProblem(
      `${message}: its type is not a boolean, a choice, a number or text.`,
      `Say what it takes, as in "controls": {"${name}": {"options": ["a", "b"]}}, or give it a fixed value in "values".`,
    );
  });
}

/** With no demo to start from, nothing else gives a required prop its value. */
export function checkRequired(
  component: string,
  { props, options }: Subject,
  controls: Control[],
): Problem[] {
  const missing = [...props.values()].filter((prop) => {
    const start = controls.find(({ name }) => name === prop.name)?.start;
    const hasValue =
      (start !== undefined && start !== '') || Object.hasOwn(options.values ?? {}, prop.name);
    return prop.required && !hasValue && !isCallback(prop);
  });
  if (missing.length === 0) return [];
  const names = missing.map(({ name }) => `"${name}"`);
  return [
    toProblem(
      `${component} requires ${names.join(', ')}, which the playground gives no value.`,
      `Add "values": {${names.map((name) => `${name}: …`).join(', ')}}, or start from a demo with "demo": "Basic.tsx".`,
    ),
  ];
}

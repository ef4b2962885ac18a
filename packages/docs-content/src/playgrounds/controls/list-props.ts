import type { ApiExport, Shape } from '@vitrine/docs-api';
import type { Row } from '../../reference/reference.js';
import type { Prop } from './prop.js';

/** These wire a component up and show nothing. Markup must not come from the address that a reader opens. */
const OPT_IN =
  /^(id|key|as|asChild|component|form|name|nonce|autoFocus|tabIndex|role|lang|(aria|data)-.*)$|(class(Name)?|prefixCls|html|srcDoc)$|^(unstable_|_)/i;
/** Of the props that many components share, which are mostly styles, those that a reader looks for. */
const MAIN = /^(children|variant|size|color|tone|radius|label|disabled|loading|on[A-Z].*)$/;
const VOID_ELEMENT = /^HTML(Input|TextArea|Select|Image|HR|Progress|Meter)Element$|^SVG/;

const STRING: Shape = { kind: 'primitive', name: 'string' };
const BOOLEAN: Shape = { kind: 'primitive', name: 'boolean' };
const NUMBER: Shape = { kind: 'primitive', name: 'number' };
const NODE: Shape = { kind: 'external', name: 'ReactNode' };

/** The reference has no rows for the DOM's attributes. These are the ones that an author may name. */
const ATTRIBUTES: [Shape | undefined, string][] = [
  [BOOLEAN, 'disabled required readOnly checked defaultChecked hidden multiple open'],
  [STRING, 'placeholder title href target src alt type name id className role dir lang htmlFor'],
  [{ kind: 'union', of: [STRING, NUMBER] }, 'value defaultValue width height min max step'],
  [NUMBER, 'tabIndex maxLength rows'],
  [undefined, 'style onClick onChange onInput onFocus onBlur onKeyDown onSubmit'],
];

/** Those that have a control from the start, by element. */
const USUAL_ATTRIBUTES: Record<string, string[]> = {
  HTMLButtonElement: ['disabled', 'onClick'],
  HTMLAnchorElement: ['onClick'],
  HTMLInputElement: ['placeholder', 'disabled', 'onChange'],
  HTMLTextAreaElement: ['placeholder', 'disabled', 'onChange'],
  HTMLSelectElement: ['disabled', 'onChange'],
};

function toProp({ name, shape, required, deprecated, description, ...row }: Row): Prop {
  return {
    name,
    shape,
    required,
    default: row.default?.text,
    description: description?.text.replace(/\s+/g, ' '),
    isOptIn: !required && (Boolean(deprecated ?? row.onlyWhen) || OPT_IN.test(name)),
  };
}

function listAttributes({ name: component, element }: ApiExport): Prop[] {
  // The types of a component that can be any element name none.
  if (!element) return /Button$/.test(component) ? [{ name: 'onClick', isAttribute: true }] : [];
  const isBox = element === 'HTMLInputElement' && /Checkbox|Switch|Radio|Toggle/.test(component);
  const usual = isBox ? ['checked', 'disabled', 'onChange'] : USUAL_ATTRIBUTES[element];
  const attributes = ATTRIBUTES.flatMap(([shape, names]) =>
    names.split(' ').map((name) => {
      return {
        name,
        shape,
        isAttribute: true,
        isOptIn: !usual?.includes(name),
      };
    }),
  );
  return VOID_ELEMENT.test(element)
    ? attributes
    : [{ name: 'children', shape: NODE, isAttribute: true }, ...attributes];
}

const listRows = ({ sections }: ApiExport, ...kinds: string[]) =>
  sections.filter(({ kind }) => kinds.includes(kind)).flatMap(({ rows }) => rows);

/** A component's props, by name. `all` has the types that hold those which it shares with others. */
export function listProps(component: ApiExport, all: ApiExport[]): Map<string, Prop> {
  const shared = (component.shared ?? []).flatMap(({ name, props }) => {
    const owner = all.find((each) => each.name === name && each.entry === component.entry);
    const rows = owner ? listRows(owner, 'props', 'properties') : [];
    return rows.filter((row) => props.includes(row.name));
  });
  const props = [
    ...listRows(component, 'props', 'inherited').map(toProp),
    ...shared.map((row) => ({ ...toProp(row), isOptIn: !row.required && !MAIN.test(row.name) })),
    ...listAttributes(component),
  ];
  // Beside `checked`, a `value` is only what a form submits.
  if (props.some(({ name, isOptIn }) => /^(checked|pressed)$/.test(name) && !isOptIn)) {
    for (const prop of props)
      prop.isOptIn ||= /^(value|defaultValue)$/.test(prop.name) && !prop.required;
  }
  return new Map(
    props
      .filter((prop) => prop === props.find(({ name }) => name === prop.name))
      .map((prop) => [prop.name, prop]),
  );
}

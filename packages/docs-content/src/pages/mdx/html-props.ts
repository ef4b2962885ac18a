import unitless from '@emotion/unitless';
import type { Properties } from 'hast';
import { find, html, svg } from 'property-information';

const REACT_ONLY = new Set([
  'key',
  'ref',
  'children',
  'dangerouslySetInnerHTML',
  'suppressHydrationWarning',
]);
const RENAMED: Record<string, string> = { defaultValue: 'value', defaultChecked: 'checked' };

function toCss(style: object): string {
  return Object.entries(style)
    .filter(([, value]) => value != null && value !== '' && typeof value !== 'boolean')
    .map(([name, value]) => {
      if (name.startsWith('--')) return `${name}:${value}`;
      const unit = typeof value === 'number' && value !== 0 && !(name in unitless) ? 'px' : '';
      return `${name.replace(/[A-Z]|^ms(?=[A-Z])/g, '-$&').toLowerCase()}:${value}${unit}`;
    })
    .join(';');
}

/** The attributes that React would write for an element's props. */
export function toProperties(props: Record<string, unknown>, isSvg: boolean): Properties {
  const properties: Properties = {};
  for (const [name, value] of Object.entries(props)) {
    if (value == null || REACT_ONLY.has(name)) continue;
    const info = find(isSvg ? svg : html, RENAMED[name] ?? name);
    const isFlag = typeof value === 'boolean' && (info.boolean || info.overloadedBoolean);
    if (isFlag) properties[info.property] = value;
    else if (name === 'style' && typeof value === 'object') properties.style = toCss(value);
    else if (value !== false || info.booleanish || /^(aria|data)-/.test(name))
      properties[info.property] = String(value);
  }
  return properties;
}

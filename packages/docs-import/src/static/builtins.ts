import { resolve } from 'node:path';
import { Foreign, isFields, toFields } from './values.js';

type Method = (...args: unknown[]) => unknown;

const STRING_METHODS =
  /^(includes|startsWith|endsWith|replace|replaceAll|split|slice|trim|toLowerCase|toUpperCase)$/;
const LIST_METHODS = /^(map|flatMap|filter|find|concat|includes|join|slice|flat)$/;

/** A field of a value. Of the language's methods, only a few that compute from plain data exist. */
export function getMember(owner: unknown, key: string): unknown {
  if (owner instanceof Foreign) {
    return key === 'default' ? owner : new Foreign(owner.module, key, owner.args);
  }
  if (isFields(owner)) return Object.hasOwn(owner, key) ? owner[key] : undefined;
  if (typeof owner !== 'string' && !Array.isArray(owner))
    return key === 'default' ? owner : undefined;
  if (/^(\d+|length)$/.test(key)) return Reflect.get(Object(owner), key);
  if (key === 'default') return owner;
  if (!(typeof owner === 'string' ? STRING_METHODS : LIST_METHODS).test(key)) return undefined;
  return (...args: unknown[]) => {
    const takesFunction = /^(map|flatMap|filter|find)$/.test(key);
    if (args.includes(undefined) || (takesFunction && typeof args[0] !== 'function'))
      return undefined;
    return (Reflect.get(Object(owner), key) as Method).apply(owner, args);
  };
}

/** What calling an import gives. */
export function callForeign({ module, name }: Foreign, args: unknown[], folder: string): unknown {
  if (/^(node:)?path$/.test(module) && /^(join|resolve)$/.test(name)) {
    return args.every((each) => typeof each === 'string') ? resolve(folder, ...args) : undefined;
  }
  return module === '@docusaurus/useBaseUrl' ? args[0] : new Foreign(module, name, args);
}

/** A config is read as for a production build, with no other variable set. */
export const GLOBALS: Record<string, unknown> = {
  process: { env: { NODE_ENV: 'production' } },
  Boolean: (value: unknown) => Boolean(value),
  Object: {
    keys: (value: unknown) => Object.keys(toFields(value)),
    values: (value: unknown) => Object.values(toFields(value)),
    entries: (value: unknown) => Object.entries(toFields(value)),
  },
};

export function construct(name: string, args: unknown[]): unknown {
  if (name === 'Date' && args.length === 0) return { getFullYear: () => new Date().getFullYear() };
  const [url, base] = args as [string, string | undefined];
  return name === 'URL' && URL.canParse(url, base) ? { href: new URL(url, base).href } : undefined;
}

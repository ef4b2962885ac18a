import { HASH_STYLINGS } from './address/parseDemoHash.js';
import { CHOICE_PREFIX } from './choices.js';
import { resolveDefaults, STORED, STYLING_ALIASES } from './settings.js';
import type { Settings, StoredName } from './settings.js';
import { VISIT_KEY } from './storage/visit.js';

export interface PrePaintOptions {
  /** The same defaults as the store's. */
  defaults?: Partial<Settings>;
  /**
   * More attributes for `<html>`, each with the key of the stored choice that is its value.
   * @example choices: { 'data-banner': 'banner' }
   */
  choices?: Record<string, string>;
}

/**
 * The text of an inline script for `<head>` that puts the reader's settings on `<html>` before
 * the first paint. It never throws, and needs no escaping inside `<script>`.
 */
export function getPrePaintScript(options: PrePaintOptions = {}): string {
  // Only listed values survive this, so no default of the caller's reaches the script.
  const defaults = resolveDefaults(options.defaults);
  const json = JSON.stringify;
  const setting = (name: StoredName, reader: string, aliases: string[] = []) => {
    const { key, values } = STORED[name];
    const spellings = json([...values.map(String), ...aliases]);
    return `g(${json(key)},${reader},${spellings},${json(String(defaults[name]))})`;
  };
  const literal = (text: string) => json(text).replaceAll('<', '\\u003c');
  const choices = Object.entries(options.choices ?? {}).map(([attribute, choice]) => {
    const key = literal(CHOICE_PREFIX + choice);
    return `;if(x=typeof v[${key}]=="string"?v[${key}]:l(${key}))a(${literal(attribute)},x)`;
  });

  // Written as text: a bundler may add helpers to a function, which its `toString` would call.
  // t attempts, l reads local storage, c a cookie, v is the visit's record, g gets a setting
  // (an alias is three places after its value), and a sets an attribute.
  return [
    '(()=>{try{',
    'let d=document,e=d.documentElement,n=window.name,',
    't=f=>{try{return f()}catch{}},',
    'l=k=>t(()=>localStorage.getItem(k)),',
    'c=k=>t(()=>decodeURIComponent(d.cookie.match("(?:^|; *)"+k+"=([^;]*)")[1])),',
    `v=t(()=>JSON.parse(n.startsWith("${VISIT_KEY}:")?n.slice(${VISIT_KEY.length + 1}):sessionStorage.getItem("${VISIT_KEY}")))||{},`,
    'g=(k,r,o,f)=>o[o.indexOf(typeof v[k]=="string"?v[k]:r(k))%3]||f,',
    'a=(k,x)=>e.setAttribute(k,x),',
    'h=t(()=>decodeURIComponent(location.hash))||location.hash,',
    'x=/\\.(js|tsx)$/.exec(h),',
    `m=${setting('mode', 'k=>l(k)||c(k)')};`,
    'a("data-mode",m!="system"?m:t(()=>matchMedia("(prefers-color-scheme: dark)").matches)?"dark":"light");',
    `a("dir",${setting('direction', 'l')});`,
    `a("data-code-variant",x?x[1]=="js"?"JS":"TS":${setting('codeVariant', 'c')});`,
    `a("data-code-styling",x&&${json(HASH_STYLINGS)}.find(s=>h.includes(s+"-"))||${setting('codeStyling', 'c', STYLING_ALIASES)});`,
    `e.toggleAttribute("data-dense",${setting('dense', 'l')}=="true")`,
    ...choices,
    '}catch{}})()',
  ].join('');
}

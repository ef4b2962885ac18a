import type { SiteModel } from '@vitrine/docs-core';
import { toScriptLiteral } from './script-literal.js';

/**
 * Follows the pre-paint script, and keeps the library's own attributes in step with `data-mode`.
 * A class is added to those that `<html>` has, and any other attribute is replaced.
 */
export function getModeScript(attributes: SiteModel['modeAttributes']): string {
  if (!attributes) return '';
  const { light = {}, dark = {} } = attributes;
  const pairs = [light, dark].map((each) =>
    Object.entries(each).flatMap(([name, value]) =>
      name === 'class' ? (value.match(/\S+/g) ?? []).map((one) => [name, one]) : [[name, value]],
    ),
  );
  return (
    `;(()=>{let e=document.documentElement,p=JSON.parse(${toScriptLiteral(JSON.stringify(pairs))}),` +
    'f=()=>{let d=+(e.dataset.mode=="dark");' +
    'for(let[k,v]of p[1-d])k=="class"?e.classList.remove(v):e.removeAttribute(k);' +
    'for(let[k,v]of p[d])k=="class"?e.classList.add(v):e.setAttribute(k,v)};' +
    'f();new MutationObserver(f).observe(e,{attributeFilter:["data-mode"]})})()'
  );
}

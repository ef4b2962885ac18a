import { transform, type Declaration, type Visitor } from 'lightningcss';
import { renameKeyframes } from './rename-keyframes.js';
import { portalRootSelector, scopeSelector } from './scope-selector.js';

const INHERITED =
  /^(--|(accent-|caret-)?color$|color-scheme$|font|line-height$|letter-spacing$|word-|text-(align|transform|rendering)$)/;

/** Confines CSS without nesting to one demo. `uniqueNames` are those that CSS modules made. */
export function scopeCss(css: string, id: string, uniqueNames: string[]): string {
  const renamed = renameKeyframes(css, id, uniqueNames);
  const scoped = rewrite(renamed, { Selector: (selector) => scopeSelector(selector, id) });
  return inheritedByPortals(renamed, id) + scoped;
}

/**
 * In an app, a popup inherits the root's variables and text styles. It does not get the root's
 * background or padding, so only what is inherited is repeated for portals.
 */
function inheritedByPortals(css: string, id: string): string {
  return rewrite(css, {
    Rule(rule) {
      if (rule.type === 'style') {
        return rule.value.selectors.some((each) => portalRootSelector(each, id)) ? undefined : [];
      }
      return ['media', 'supports', 'layer-block', 'layer-statement'].includes(rule.type)
        ? undefined
        : [];
    },
    Selector: (selector) => portalRootSelector(selector, id) ?? [],
    Declaration: (declaration) => (INHERITED.test(nameOf(declaration)) ? undefined : []),
  });
}

function nameOf(declaration: Declaration): string {
  if (declaration.property === 'custom') return declaration.value.name;
  return declaration.property === 'unparsed'
    ? declaration.value.propertyId.property
    : declaration.property;
}

function rewrite(css: string, visitor: Visitor<never>): string {
  const options = { filename: 'demo.css', minify: true, errorRecovery: true };
  return transform({ ...options, code: Buffer.from(css), visitor }).code.toString();
}

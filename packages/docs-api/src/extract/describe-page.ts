import type { ApiExport } from '../model.js';
import { printDefinitionText } from '../print/row-type.js';
import type { PageContext } from '../program/context.js';
import { isFromReact } from '../program/packages.js';
import { listVariants } from '../program/variants.js';
import { toComment, toSummary } from './comment.js';
import { describeComponent } from './component.js';
import { describeHook } from './hook.js';
import { listImports } from './imports.js';
import { readJsDoc } from './jsdoc.js';
import { listProperties, toRows } from './rows.js';

function describeInterface(context: PageContext): Pick<ApiExport, 'sections' | 'signature'> {
  const { checker, page } = context;
  const variants = page.exports.flatMap(({ symbol }) =>
    listVariants(checker.getDeclaredTypeOfSymbol(symbol), checker),
  );
  const properties = listProperties(variants, context).filter(
    ({ declarations }) => declarations.length === 0 || !declarations.every(isFromReact),
  );
  if (properties.length > 0) {
    return { sections: [{ kind: 'properties', rows: toRows(properties, variants, context) }] };
  }
  const lines = page.exports.map(
    ({ name, symbol }) => `type ${name} = ${printDefinitionText(symbol, context)};`,
  );
  return { sections: [], signature: lines.join('\n') };
}

const DESCRIBERS = {
  component: describeComponent,
  hook: describeHook,
  interface: describeInterface,
};

export function describePage(context: PageContext): ApiExport {
  const { name, kind, entry, slug, path, plan, exports, modules } = context.page;
  const { text, deprecated } = readJsDoc(exports[0].symbol, context.checker);
  return {
    name,
    kind,
    entry,
    slug,
    path,
    plan,
    imports: listImports(context),
    isSource: context.program.isSource(modules[0].specifier),
    ...toSummary(text, context),
    ...(deprecated !== undefined && { deprecated: toComment(deprecated, context) }),
    ...DESCRIBERS[kind as keyof typeof DESCRIBERS](context),
  };
}

import { applyEdits } from '@vitrine/docs-content/files';
import ts from 'typescript';
import { findScriptReferences } from '../code/references.js';
import { findScoped } from '../code/scope.js';
import {
  isGlobal,
  listFreeNames,
  nameOf,
  parseScript,
  writeImports,
  type Binding,
} from '../static/syntax.js';
import type { Draft } from './draft.js';

const REACT_NAMES =
  /^(use(State|Effect|LayoutEffect|Ref|Memo|Callback|Context|Reducer|Id|Transition|DeferredValue|ImperativeHandle|SyncExternalStore)|createContext|createElement|forwardRef|memo|Fragment|Suspense|Component)$/;

/** React Live takes a component, an element, or statements that end in `render(…)`. */
function toModule(code: string): string | undefined {
  const { statements } = parseScript('live.tsx', code);
  const last = statements.at(-1);
  if (!last) return undefined;
  if (statements.some(ts.isExportAssignment)) return code;
  const before = code.slice(0, last.getStart());
  if ((ts.isFunctionDeclaration(last) || ts.isClassDeclaration(last)) && nameOf(last)) {
    return `${before}export default ${last.getText().replace(/^export default /, '')}`;
  }
  if (!ts.isExpressionStatement(last)) return undefined;
  const call =
    ts.isCallExpression(last.expression) && last.expression.expression.getText() === 'render'
      ? last.expression
      : undefined;
  const shown = call ? call.arguments[0] : last.expression;
  if (!shown) return undefined;
  if (ts.isArrowFunction(shown) || ts.isIdentifier(shown))
    return `${before}export default ${shown.getText()};`;
  const element = shown.getText().replace(/^(?=.)/gm, '    ');
  return `${before}export default function LiveExample() {\n  return (\n${element}\n  );\n}`;
}

/** The code of a live block as a demo's module, which imports what the site's scope gave it. */
export function toDemo(code: string, draft: Draft): { module: string } | { reason: string } {
  const { source, carrier, site } = draft.job;
  const module = toModule(code);
  if (!module) return { reason: 'it does not end in a component or an element' };

  const own = findScriptReferences('live.tsx', module).map((each) => ({ ...each, imported: '*' }));
  const obstacle = own.map((each) => carrier.findObstacle(each, draft.file)).find(Boolean);
  if (obstacle) return { reason: obstacle };

  const wanted: { file: string; binding: Binding }[] = [];
  for (const local of listFreeNames(parseScript('live.tsx', module))) {
    if (local === 'React' || REACT_NAMES.test(local)) {
      wanted.push({
        file: draft.file,
        binding: {
          local,
          imported: local === 'React' ? '*' : local,
          specifier: 'react',
          isType: false,
        },
      });
    } else if (!isGlobal(local)) {
      const scoped = findScoped(source, carrier, site.liveScope ? [site.liveScope] : [], local);
      const reason = scoped
        ? carrier.findObstacle(scoped.binding, scoped.file)
        : `nothing defines ${local}`;
      if (!scoped || reason) return { reason: reason ?? '' };
      wanted.push(scoped);
    }
  }
  const imports = writeImports(
    wanted.map(({ file, binding }) => carrier.carry(binding, { file, place: draft.place })),
  );
  const body = applyEdits(
    module,
    own.map((each) => ({ ...each, text: carrier.carry(each, draft).specifier })),
  );
  return { module: imports ? `${imports}\n\n${body}` : body };
}

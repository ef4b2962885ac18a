import { isComponentName, type Directive } from '../../base/directive.js';
import type { Problems } from '../problems.js';

/** Reads the values of a `{{"playground": …}}` line. Its options are checked when it is compiled. */
export function readPlayground(
  { playground, ...options }: Record<string, unknown>,
  line: number,
  problems: Problems,
): Directive | undefined {
  const target = typeof playground === 'string' ? playground.trim() : '';
  const isName = isComponentName(target);
  if (!target || (!isName && 'demo' in options)) {
    return void problems.error(
      'directive',
      line,
      '"playground" must be the name of a component.',
      'Write it as {{"playground": "Button"}}, or {{"playground": "Button", "demo": "Basic.tsx"}}.',
    );
  }
  const file = target.replace(/#.*/, '').split(/[\\/]/).findLast(Boolean) ?? '';
  const name = isName ? target : file.replace(/\..*/, '');
  return { kind: 'playground', target, name, id: '', options, line };
}

import { hash } from '../../base/cache/hash.js';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import type { LoadedPage } from '../../site/load-page.js';
import { checkTypes, type TypeCheck } from '../types/type-check.js';
import { listSnippets } from './list-snippets.js';
import { openSharedNames } from './shared-names.js';

/**
 * Type-checks the code blocks of some pages, and all that is in `program`. Most blocks join that
 * program, so that the library's types are read once.
 */
export function checkCodeBlocks(
  pages: LoadedPage[],
  program: TypeCheck,
): { errors: Diagnostic[]; count: number } {
  const { root, entries, written } = program;
  const shared = openSharedNames(root);
  const groups = listSnippets(root, pages, shared);
  const together = groups.flatMap(({ snippets, isApart }) => (isApart ? [] : [...snippets]));
  const common = { ...program, parsed: new Map() };
  const errors = [
    ...checkTypes({
      ...common,
      entries: [...entries, ...shared.files],
      written: new Map([...written, ...together]),
    }),
    ...groups
      .filter(({ isApart }) => isApart)
      .flatMap(({ name, snippets }) =>
        checkTypes({ ...common, entries: [], written: snippets, client: [], name: hash(name) }),
      ),
  ];
  return {
    // Several programs may read one file.
    errors: [...shared.problems, ...new Map(errors.map((e) => [JSON.stringify(e), e])).values()],
    count: groups.reduce((sum, { snippets }) => sum + snippets.size, 0),
  };
}

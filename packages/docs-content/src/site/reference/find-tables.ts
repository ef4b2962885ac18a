import { findNearest } from '@vitrine/docs-core';
import type { Config } from '../../base/config-types.js';
import { inFile, type Problem, type Report } from '../../base/diagnostics/diagnostic.js';
import type { Directive } from '../../base/directive.js';
import type { Reference } from '../../reference/reference.js';
import type { LoadedPage } from '../load-page.js';

interface Site {
  config: Config;
  references: Reference[];
  pages: LoadedPage[];
  report: Report;
}

type Explanation = Omit<Problem, 'code'>;

function explainUnknown(name: string, parts: Reference[], references: Reference[]): Explanation {
  const names = references.map((each) => each.name);
  const nearest = findNearest(name, names);
  let hint = 'Correct the name, or add the export to "api" in the config.';
  if (parts.length > 0)
    hint = `Name one of its parts: ${parts.map((each) => each.name).join(', ')}.`;
  else if (nearest) hint = `Did you mean "${nearest}"?`;
  return { message: `"${name}" is not in the API reference, so it has no table.`, hint };
}

function explainEmpty({ name, sections }: Reference, section: unknown): Explanation {
  const kinds = [...new Set(sections.map(({ kind }) => kind))];
  return {
    severity: 'warning',
    message: `"${name}" has no ${section ? `"${section}" table` : 'table'}, so nothing shows here.`,
    hint: kinds.length > 0 ? `Its tables are: ${kinds.join(', ')}.` : 'Link to its page instead.',
  };
}

/** Looks up the export of each `ApiTable`. `find` gives those of a name, with its parts. */
export function findTables(
  { config, references, pages, report }: Site,
  find: (name: string, page: LoadedPage) => Reference[],
): Map<Directive, Reference> {
  const tables = new Map<Directive, Reference>();
  // A reference that failed to load has its own error, which these would bury.
  const isWhole = config.api.every((_, index) => references.some(({ entry }) => entry === index));

  for (const page of pages) {
    for (const { file, parsed } of page.files) {
      for (const directive of parsed.directives.filter(({ kind }) => kind === 'api')) {
        const { name, line, options, file: from = file } = directive;
        const explain = (explanation: Explanation) =>
          report(inFile(from, { code: 'api-export', line, ...explanation }));
        const named = find(name, page);
        const reference = named.find((each) => each.name === name);
        if (!reference) {
          if (isWhole) explain(explainUnknown(name, named, references));
          continue;
        }
        const sections = reference.sections.filter(
          ({ kind }) => kind === (options.section ?? kind),
        );
        if (sections.length > 0) tables.set(directive, { ...reference, sections });
        else explain(explainEmpty(reference, options.section));
      }
    }
  }
  return tables;
}

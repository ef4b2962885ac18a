import { inFile, type Problem, type Report } from '../../base/diagnostics/diagnostic.js';
import type { Directive } from '../../base/directive.js';
import type { Reference } from '../../reference/reference.js';
import type { LoadedPage } from '../load-page.js';
import type { ExportNames } from '../../reference/export-names.js';

interface Site {
  names: ExportNames;
  pages: LoadedPage[];
  report: Report;
}

type Explanation = Omit<Problem, 'code'>;

function explainUnknown(name: string, from: string, names: ExportNames): Explanation {
  const parts = names.findWithParts(name, from).filter((each) => each.name !== name);
  return {
    message: `"${name}" is not in the API reference, so it has no table.`,
    hint:
      parts.length > 0
        ? `Name one of its parts: ${parts.map((each) => each.name).join(', ')}.`
        : names.advise(name, from),
  };
}

function explainEmpty({ name, sections }: Reference, section: unknown): Explanation {
  const kinds = [...new Set(sections.map(({ kind }) => kind))];
  return {
    severity: 'warning',
    message: `"${name}" has no ${section ? `"${section}" table` : 'table'}, so nothing shows here.`,
    hint: kinds.length > 0 ? `Its tables are: ${kinds.join(', ')}.` : 'Link to its page instead.',
  };
}

/** Looks up the export of each `ApiTable`. */
export function findTables({ names, pages, report }: Site): Map<Directive, Reference> {
  const tables = new Map<Directive, Reference>();

  for (const page of pages) {
    for (const { file, parsed } of page.files) {
      for (const directive of parsed.directives.filter(({ kind }) => kind === 'api')) {
        const { name, line, options, file: from = file } = directive;
        const explain = (explanation: Explanation) =>
          report(inFile(from, { code: 'api-export', line, ...explanation }));
        const reference = names.find(name, page.path);
        if (!reference || reference.kind === 'namespace') {
          if (names.isWhole) explain(explainUnknown(name, page.path, names));
          continue;
        }
        const isWanted = (kind: string) => kind === (options.section ?? kind);
        const sections = reference.sections.filter(({ kind }) => isWanted(kind));
        const shared = isWanted('inherited') ? reference.shared : undefined;
        if (sections.length > 0 || shared?.length)
          tables.set(directive, { ...reference, sections, shared });
        else explain(explainEmpty(reference, options.section));
      }
    }
  }
  return tables;
}

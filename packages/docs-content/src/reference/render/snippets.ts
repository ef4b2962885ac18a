import type { ApiExport } from '@vitrine/docs-api';
import { highlight } from '../../base/highlight/highlight.js';
import type { Reference, Snippet } from '../reference.js';

function writeImports({ imports, kind }: ApiExport): string {
  const keyword = kind === 'interface' ? 'import type' : 'import';
  const specifiers = [...new Set(imports.map(({ specifier }) => specifier))];
  const lines = specifiers.map((from) => {
    const own = imports.filter(({ specifier }) => specifier === from);
    const names = own.map(({ name }) => name).join(', ');
    return `${keyword} ${own[0]?.isDefault ? names : `{ ${names} }`} from '${from}';`;
  });
  return lines.join('\n');
}

async function toSnippet(source: string): Promise<Snippet> {
  const { html } = await highlight(source, 'ts');
  return { source, block: { type: 'code', language: 'ts', html } };
}

export async function addSnippets(reference: ApiExport): Promise<Reference> {
  const snippets = {
    imports: await toSnippet(writeImports(reference)),
    ...(reference.signature && { signature: await toSnippet(reference.signature) }),
  };
  return { ...reference, snippets };
}

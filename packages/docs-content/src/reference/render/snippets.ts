import type { ApiExport } from '@vitrine/docs-api';
import type { CodeBlock } from '@vitrine/docs-core';
import { highlight } from '../../base/highlight/highlight.js';
import type { Reference } from '../reference.js';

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

async function toBlock(source: string): Promise<CodeBlock> {
  return { type: 'code', language: 'ts', html: (await highlight(source, 'ts')).html };
}

export async function addSnippets(reference: ApiExport): Promise<Reference> {
  const snippets = {
    imports: await toBlock(writeImports(reference)),
    ...(reference.signature && { signature: await toBlock(reference.signature) }),
  };
  return { ...reference, snippets };
}

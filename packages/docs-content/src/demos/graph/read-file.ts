import { readFile, stat } from 'node:fs/promises';
import { lookup } from 'mrmime';
import ts from 'typescript';
import { EncodingError, readText } from '../../files/read-text.js';
import { DemoError } from '../problem.js';
import { isTypeScript } from './script-references.js';
import type { GraphFile } from './types.js';

const MAX_TEXT_MEGABYTES = 10;

/** A file with its syntax checked, and no links yet. `label` is its name in messages. */
export async function readGraphFile(path: string, label: string): Promise<GraphFile> {
  const isScript = /\.(m?[jt]s|c[jt]s|[jt]sx)$/.test(path);
  const mimeType = /\.ico$/i.test(path) ? 'image/x-icon' : lookup(path);
  if (!isScript && mimeType && /^(image|font|audio|video)\//.test(mimeType)) {
    return { kind: 'media', path, links: [], mimeType, bytes: await readFile(path) };
  }

  const text = await readSource(path, label);
  if (isScript) {
    const syntax = parseScript(path, text, label);
    return { kind: 'script', path, links: [], text, syntax, typescript: isTypeScript(path) };
  }
  if (path.endsWith('.json')) {
    checkJson(text, label);
    return { kind: 'json', path, links: [], text };
  }
  return { kind: path.endsWith('.css') ? 'stylesheet' : 'other', path, links: [], text };
}

async function readSource(path: string, label: string): Promise<string> {
  if ((await stat(path)).size > MAX_TEXT_MEGABYTES * 1024 * 1024) {
    throw new DemoError({
      cause: `${label} is larger than ${MAX_TEXT_MEGABYTES} MB.`,
      hint: 'Move the data to public/ and fetch it, or generate it in the demo.',
    });
  }
  try {
    return await readText(path);
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    throw new DemoError({
      cause: `${label}:${error.line} cannot be read. ${error.message}`,
      hint: error.hint,
    });
  }
}

function parseScript(path: string, text: string, label: string): ts.SourceFile {
  const options = {
    languageVersion: ts.ScriptTarget.Latest,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  };
  const syntax = ts.createSourceFile(path, text, options, true);
  // The public way to these needs a whole Program. Later errors mostly follow from the first.
  const [first] = (syntax as unknown as { parseDiagnostics: ts.Diagnostic[] }).parseDiagnostics;
  if (!first) return syntax;
  const reason = ts.flattenDiagnosticMessageText(first.messageText, ' ');
  throw syntaxError(label, lineAt(text, first.start ?? 0), reason);
}

function checkJson(text: string, label: string): void {
  try {
    JSON.parse(text);
  } catch (error) {
    // Node words this differently in each version, and does not always give the position.
    const position = /position (\d+)/.exec(String(error))?.[1];
    const { error: found } = ts.parseConfigFileTextToJson(label, text);
    const line = lineAt(text, Number(position ?? found?.start ?? text.trimEnd().length));
    throw syntaxError(label, line, 'This is not valid JSON.');
  }
}

export function syntaxError(label: string, line: number, reason: string): DemoError {
  return new DemoError({
    cause: `${label}:${line} has a syntax error. ${reason}`,
    hint: 'Correct the code on that line, or just before it.',
  });
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

import { BuildError, compileSite, type CompiledSite, type Diagnostic } from '@vitrine/docs-content';
import type { Block, CodeBlock, PageModel } from '@vitrine/docs-core';
import { expect } from 'vitest';
import { createTempSite, type SiteFiles } from '../../testing/temp-site.js';

type Source = string | Uint8Array;

const DEMO = 'export default function Demo() {\n  return <p>Demo</p>;\n}\n';

/** Compiles a site whose page `/page/` has this source, beside two demos and another page. */
export function compileSiteWith(source: Source, files: SiteFiles = {}): Promise<CompiledSite> {
  const root = createTempSite({
    'vitrine.config.ts': "export default { title: 'Acme' };",
    'content/page.md': source,
    'content/other.md': '# Other',
    'content/Basic.tsx': DEMO,
    'content/Setup.tsx': DEMO,
    ...files,
  });
  return compileSite({ root });
}

export async function compilePage(
  source: Source,
  files?: SiteFiles,
): Promise<PageModel & { html: string; warnings: Diagnostic[] }> {
  const { pages, warnings } = await compileSiteWith(source, files);
  const page = pages.find(({ path }) => path === '/page/');
  if (!page) throw new Error('The site has no /page/.');
  const html = page.body.map((block) => (block.type === 'html' ? block.html : `[${block.type}]`));
  return { ...page, html: html.join(''), warnings };
}

/** The errors of a page that must not compile. */
export async function errorsOf(source: Source): Promise<Diagnostic[]> {
  try {
    await compileSiteWith(source);
  } catch (error) {
    if (error instanceof BuildError) return error.diagnostics;
    throw error;
  }
  throw new Error('The page compiled.');
}

/** Matches a diagnostic of the page by its line and some words of its message. */
export function problemAt(line: number, words: string): unknown {
  return expect.objectContaining({
    file: 'content/page.md',
    line,
    message: expect.stringContaining(words),
    hint: expect.stringMatching(/\w/),
  });
}

export function fence(info: string, code: string): string {
  return `\`\`\`${info}\n${code}\n\`\`\`\n`;
}

export async function compileFence(info: string, code: string): Promise<CodeBlock> {
  const [block] = (await compilePage(fence(info, code))).body;
  if (block?.type !== 'code') throw new Error('The page does not start with code.');
  return block;
}

/** What a browser shows for generated HTML. */
export function textOf(html: string): string {
  return html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&');
}

/** How blocks nest, on one line: `ul(li(text code))`. */
export function outline(blocks: Block[]): string {
  return blocks
    .map((block) => {
      if (block.type === 'callout') return `${block.kind}(${outline(block.children)})`;
      if (block.type === 'tabs') {
        return `tabs(${block.children.map((tab) => `${tab.label}(${outline(tab.children)})`).join(' ')})`;
      }
      if (block.type !== 'element') return block.type;
      return Array.isArray(block.content) ? `${block.tag}(${outline(block.content)})` : block.tag;
    })
    .join(' ');
}

import { dirname, join } from 'node:path';
import { jsx, toJs } from 'estree-util-to-js';
import type { MdxjsEsm } from 'mdast-util-mdx';
import { pathFrom } from '../../base/files/site-path.js';
import { countLineFeeds, lineOf } from '../problems.js';
import type { HasCode, Tag } from './nodes.js';
import { partialOf, type Scope, type SiteComponents, type Statement } from './scope.js';

/**
 * Writes a page's code as JSX, each piece on the line that it has in the page. So whatever reads the
 * module, from the type checker to the browser, names the author's own line with no source map.
 */
export interface ModuleWriter {
  write(text: string, line?: number): void;
  writeImportsAndExports(node: MdxjsEsm): void;
  /** Up to the `>` of its opening tag. */
  writeOpening(tag: Tag): void;
  /** `used` are the names that the code has. */
  finish(used: Set<string>): string;
}

const literal = JSON.stringify;
const print = (body: Statement[]) =>
  toJs({ type: 'Program', sourceType: 'module', body }, { handlers: jsx }).value.trim();

/** A plugin may make a node that has a syntax tree and no text. */
export function codeOf({ value, data }: HasCode): string {
  return value || print(data?.estree?.body ?? []).replace(/;$/, '');
}

export function createModuleWriter(
  { file, source, site }: { file: string; source: string; site?: SiteComponents },
  scope: Scope,
): ModuleWriter {
  let code = '';
  let reached = 1;

  function write(text: string, line = reached) {
    const gap = Math.max(0, line - reached);
    code += '\n'.repeat(gap) + text;
    reached += gap + countLineFeeds(text);
  }

  return {
    write,
    writeImportsAndExports(node) {
      for (const statement of node.data?.estree?.body ?? []) {
        if (partialOf(statement) || statement.type === 'ExportDefaultDeclaration') continue;
        const range = node.position && statement.range;
        const text = range ? source.slice(...range) : print([statement]);
        write(`${text.replace(/;$/, '')};`, range ? statement.loc?.start.line : undefined);
      }
    },
    writeOpening(tag) {
      write(`<${tag.name ?? ''}`, lineOf(tag, reached));
      for (const each of tag.attributes) {
        const line = lineOf(each, reached);
        if (!('name' in each)) write(` {${each.value}}`, line);
        else if (each.value == null) write(` ${each.name}`, line);
        else {
          const { name, value } = each;
          write(` ${name}={${typeof value === 'string' ? literal(value) : codeOf(value)}}`, line);
        }
      }
      write('>');
    },
    finish(used) {
      const isWanted = (name: string) => used.has(name) && !scope.declared.has(name);
      let head = 'const _parts = [];';
      for (const [name, known] of scope.names) {
        // Parsed, so that its type is open: a page may ask for a key that only some pages have.
        if (isWanted(name) && 'value' in known)
          head += `const ${name} = JSON.parse(${literal(literal(known.value))});`;
      }
      const fromSite = site?.names.filter(isWanted) ?? [];
      if (site && fromSite.length > 0) {
        const path = pathFrom(dirname(join(site.root, file)), join(site.root, site.file));
        const specifier = path.startsWith('../') ? path : `./${path}`;
        head += `import { ${fromSite.join(', ')} } from ${literal(specifier)};`;
      }
      return `${head}${code}\nexport default function Part({ part, slot }) { return _parts[part](slot); }\n`;
    },
  };
}

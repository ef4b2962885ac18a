import type { Root as HtmlRoot } from 'hast';
import type { Root } from 'mdast';
import { unified, type PluggableList, type Plugin, type Processor } from 'unified';
import { VFile } from 'vfile';
import type { Config } from '../../base/config-types.js';
import { describeThrown } from '../../base/diagnostics/describe-thrown.js';
import type { ConfigProblem } from '../../base/diagnostics/diagnostic.js';
import { asProblemError } from '../limits.js';
import { isMdxMistake } from '../syntax/mdx-mistake.js';
import type { FrontMatter } from '../parsed-page.js';
import type { Problems } from '../problems.js';
import { parseMarkdown, type Syntax } from '../syntax/parse-markdown.js';
import { fingerprintPlugins } from './fingerprint.js';
import { pluginFailed, reportMessages } from './plugin-error.js';

interface Page {
  /** From the site's folder. */
  file: string;
  body: string;
  frontMatter: FrontMatter;
}

/** The site's plugins at work on one page. Each step throws a `ProblemError` if one of them fails. */
export interface PagePlugins {
  /** With the plugins' syntax, and any more. */
  parse(more?: Syntax): Root;
  remark(tree: Root): Promise<Root>;
  /** Absent when the site has no rehype plugins. */
  rehype?: (tree: HtmlRoot) => Promise<HtmlRoot>;
}

export interface Plugins {
  /** A part of each page's cache key. Without it, pages are not cached. */
  key?: string;
  start(page: Page, problems: Problems): PagePlugins;
}

export interface LoadedPlugins {
  plugins?: Plugins;
  problems: ConfigProblem[];
}

type Kind = 'remark' | 'rehype';

/** The name of the plugin that is working on a file. */
const running = new WeakMap<VFile, string>();

const syntaxOf = (processor: Processor): Syntax => processor.data() as Syntax;

function createProcessor(list: PluggableList): Processor {
  // unified flattens presets, and merges the options of a plugin that is listed twice.
  const listed = unified().use(list);
  const processor = unified().data(listed.data());
  processor.parser = (text) => parseMarkdown(text, syntaxOf(processor));
  for (const [plugin, ...options] of listed.attachers) {
    processor.use(() => (_: unknown, file: VFile) => void running.set(file, plugin.name));
    processor.use(plugin as Plugin<unknown[]>, ...options);
  }
  return processor.freeze();
}

export function createPlugins(
  root: string,
  config: Config['markdown'],
  files: string[],
): LoadedPlugins {
  const configProblems: ConfigProblem[] = [];
  function setUp(kind: Kind): Processor {
    try {
      return createProcessor(config[`${kind}Plugins`]);
    } catch (error) {
      configProblems.push({
        code: 'plugin',
        at: ['markdown', `${kind}Plugins`],
        message: `A ${kind} plugin failed as it was set up: ${describeThrown(error)}`,
        hint: 'Check its options. List the plugin itself, or [plugin, options], without calling it.',
      });
      return createProcessor([]);
    }
  }
  const processors = { remark: setUp('remark'), rehype: setUp('rehype') };

  function start({ file: path, body, frontMatter }: Page, problems: Problems): PagePlugins {
    const data = { matter: structuredClone(frontMatter) };
    const file = new VFile({ cwd: root, path: `${root}/${path}`, value: body, data });

    async function run<Tree extends Root | HtmlRoot>(kind: Kind, tree: Tree): Promise<Tree> {
      running.delete(file);
      try {
        const result = await processors[kind].run(tree, file);
        if (result.type !== 'root') throw new Error('It returned something that is not a tree');
        return result as Tree;
      } catch (error) {
        // `file.fail` both lists its message and throws it.
        file.messages = file.messages.filter((message) => message !== error);
        throw pluginFailed(kind, running.get(file), error);
      } finally {
        reportMessages(file.messages.splice(0), problems);
      }
    }

    return {
      parse(more = {}) {
        const own = syntaxOf(processors.remark);
        try {
          return parseMarkdown(body, {
            ...more,
            // A plugin's syntax is tried first, as it may take braces.
            micromarkExtensions: [more, own].flatMap((each) => each.micromarkExtensions ?? []),
            fromMarkdownExtensions: [more, own].flatMap(
              (each) => each.fromMarkdownExtensions ?? [],
            ),
          });
        } catch (error) {
          throw asProblemError(error) || isMdxMistake(error)
            ? error
            : pluginFailed('remark', undefined, error);
        }
      },
      remark: (tree) => run('remark', tree),
      ...(config.rehypePlugins.length > 0 && { rehype: (tree) => run('rehype', tree) }),
    };
  }

  const key = config.cache ? fingerprintPlugins(config, files) : undefined;
  return { plugins: { key, start }, problems: configProblems };
}

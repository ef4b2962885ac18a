import { resolve } from 'node:path';
import type ts from 'typescript';
import type { Cache } from '../../base/cache/cache.js';
import type { Diagnostic } from '../../base/diagnostics/diagnostic.js';
import { ProblemError } from '../../base/diagnostics/problem-error.js';
import { lineAt } from '../../base/files/read-text.js';
import { isFile, pathFrom } from '../../base/files/site-path.js';
import { memoize } from '../../base/memoize.js';
import type { ShownStory } from '../../base/model.js';
import type { DemoContext } from '../../modules/context.js';
import { readGraphFile } from '../../modules/graph/read-file.js';
import type { Scripts } from '../../modules/scripts.js';
import { listImports, parseCode } from '../../modules/syntax/top-level.js';
import { formatCode } from '../javascript/format.js';
import { toDirectImports } from './direct-imports.js';
import { readPreview } from './read-preview.js';
import { readMerged, readStories, type Story, type StoryFile } from './read-stories.js';
import { hasNothingToShow, resolveStory } from './resolve-story.js';
import { describeStory, type StoryInfo } from './story-info.js';
import { toTsxSyntax } from './tsx-syntax.js';
import { findUnsupported } from './unsupported.js';
import { createEvaluator } from './values.js';
import { writeStory } from './write-story.js';

interface CompiledStory {
  code: string;
  shown: ShownStory;
  story: StoryInfo;
  warnings: Diagnostic[];
}

export interface StoryCompiler {
  read(syntax: ts.SourceFile): StoryFile | undefined;
  compile(file: StoryFile, story: Story): Promise<CompiledStory>;
}

export function createStoryCompiler(
  context: DemoContext & { cache: Cache; formatKey(file: string): string },
  scripts: Scripts,
): StoryCompiler {
  const { root, cache, library } = context;
  const evaluate = createEvaluator(scripts);

  const loadPreview = memoize(async (path) => {
    context.watch(path);
    // That is reported as a mistake in the config.
    if (!isFile(path)) return undefined;
    const file = pathFrom(root, path);
    const script = await readGraphFile(path, file);
    if (script.kind !== 'script') return undefined;
    const preview = readPreview(script.syntax, evaluate);
    const code = toDirectImports(preview.code, script.syntax, scripts, library.published);
    const derived = { from: script.text };
    return { ...preview, module: { file, name: 'frame.tsx', code, derived } };
  });

  /** Whether the code, or a hook that it imports, reads the story's context. */
  function readsContext(code: string, home: ts.SourceFile): boolean {
    const hooks = [...listImports(parseCode('story.tsx', code))].filter(([name]) =>
      name.startsWith('use'),
    );
    const texts = hooks.map(([, { specifier }]) => scripts.open(specifier, home)?.text ?? '');
    return [code, ...texts].some((text) =>
      /\buse(Args|Globals|Parameter|StoryContext)\b/.test(text),
    );
  }

  return {
    read: memoize((syntax: ts.SourceFile) => readStories(toTsxSyntax(syntax), evaluate)),
    async compile(file, story) {
      const { syntax } = file;
      if (hasNothingToShow(story)) {
        const { exported } = story;
        const line = lineAt(
          syntax.text,
          ('specifier' in exported ? exported.node : exported).getStart(),
        );
        throw new ProblemError({
          code: 'story',
          message: `${pathFrom(root, syntax.fileName)}:${line} has no "render", and its meta no "component".`,
          hint: 'Add one of them. If the export is not a story, list it in the meta\'s "excludeStories".',
        });
      }
      const preview = context.storyPreview
        ? await loadPreview(resolve(root, context.storyPreview))
        : undefined;
      const resolved = resolveStory(file, story, preview?.args ?? {}, evaluate);
      let written = writeStory(file, story, resolved, false);
      if (readsContext(written.code, syntax)) written = writeStory(file, story, resolved, true);
      const draft = toDirectImports(written.code, syntax, scripts, library.published);
      const code = await cache.get(['story', draft, context.formatKey(syntax.fileName)], () =>
        formatCode(draft, syntax.fileName, 'babel-ts'),
      );

      const info = describeStory(file, story, { scripts, evaluate, preview });
      const constant = (key: string) => readMerged(story.layers, key, evaluate);
      const { docs: _docs, ...parameters } = constant('parameters');
      const frame = preview && {
        preview: preview.module,
        context: {
          title: file.title ?? '',
          name: story.title,
          id: `${file.title ?? ''}--${story.title}`.toLowerCase().replace(/[^\p{L}\p{N}-]+/gu, '-'),
          args: constant('args'),
          globals: constant('globals'),
          parameters,
        },
      };
      return {
        code,
        shown: {
          subject: written.subject,
          component: info.component?.origin?.syntax.fileName,
          frame,
        },
        story: info,
        warnings: findUnsupported(root, story.layers, evaluate, preview),
      };
    },
  };
}

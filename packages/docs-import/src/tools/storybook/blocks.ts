import { dirname, join } from 'node:path';
import type { StoryPage } from '@vitrine/docs-content';
import { pathFrom } from '@vitrine/docs-content/files';
import type { Element, Rewrite, Rule } from '../../pages/tool.js';
import type { Source } from '../../source/model.js';
import { toText, toTexts } from '../../static/values.js';
import * as rules from '../shared/rules.js';

interface Named {
  page: StoryPage;
  /** From the project's folder. */
  file: string;
  exportName?: string;
}

/** The stories that a page imports. */
export function findStoryPage(
  source: Source,
  pages: StoryPage[],
  specifier: string,
  importer: string,
): Named | undefined {
  const found = source.resolver.resolve(specifier, importer);
  const file = found.kind === 'file' ? pathFrom(source.folder, found.file) : '';
  const page = pages.find(({ stories }) => stories.some((story) => story.file === file));
  return page && { page, file };
}

const readOf = (written: string) =>
  /^<[^<>]*?\bof=\{\s*([\w$.]+)\s*\}/.exec(written)?.[1]?.split('.');

/** What a block's `of` names: a story, or a file of them. Without one, that is what the page's `<Meta>` names. */
function findNamed({ written, draft, findBinding }: Element): Named | undefined {
  const { source, site } = draft.job;
  const meta = /<Meta\b[^>]*>/.exec(draft.text)?.[0] ?? '';
  const [local = '', member] = readOf(written) ?? readOf(meta) ?? [];
  const binding = findBinding(local);
  const named =
    binding && findStoryPage(source, site.stories?.pages ?? [], binding.specifier, draft.file);
  const exportName = binding?.imported === '*' ? member : binding?.imported;
  return named && { ...named, exportName: exportName === 'default' ? undefined : exportName };
}

function toDirective({ isInline }: Element, values: Record<string, unknown>): Rewrite {
  const members = Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  const line = `{{${members.join(', ')}}}`;
  return { markdown: isInline ? `\n\n${line}\n\n` : line };
}

/** The way from the new page to the file of stories. */
function toWay({ draft }: Element, { file }: Named): string {
  const { source, site } = draft.job;
  return pathFrom(dirname(join(site.stories?.root ?? '', draft.place)), join(source.folder, file));
}

/** The story that a block is about. Of a whole file, that is the first. */
function findTarget(element: Element): string | undefined {
  const named = findNamed(element);
  const story = named?.page.stories.find(
    ({ file, exportName }) =>
      file === named.file && exportName === (named.exportName ?? exportName),
  );
  return named && story && `${toWay(element, named)}#${story.exportName}`;
}

function showStory(element: Element, options?: object): Rewrite | undefined {
  const demo = findTarget(element);
  return demo ? toDirective(element, { demo, ...options }) : undefined;
}

const SOURCE_STATES: Record<string, object> = {
  shown: { defaultCodeOpen: true },
  none: { hideToolbar: true },
};

const canvas: Rule = (element) => {
  // Before Storybook 7, these blocks held their story, or named it by an id.
  if (element.children.length > 0 || element.text.trim()) return {};
  if (element.props.id) return undefined;
  return showStory(element, SOURCE_STATES[toText(element.props.sourceState) ?? '']);
};

const controls: Rule = (element) => {
  const playground = findTarget(element);
  const [props, exclude] = [element.props.include, element.props.exclude].map((names) =>
    Array.isArray(names) ? toTexts(names) : undefined,
  );
  return playground ? toDirective(element, { playground, props, exclude }) : undefined;
};

/** It takes a story, a file of them, or the component itself. */
const argTypes: Rule = (element) => {
  const subjects = element.draft.job.site.stories?.pages.flatMap((page) => page.subjects) ?? [];
  const written = readOf(element.written)?.join('.');
  const subject =
    findNamed(element)?.page.subjects[0] ?? subjects.find(({ name }) => name === written);
  return subject && toDirective(element, { api: subject.name });
};

/** Markdown in which, outside its code, nothing is taken for JSX or an import. */
const toMdx = (markdown: string) =>
  markdown.replace(/(`+)[^]*?\1|\\.|[<{]|^(?:import|export)\b/gm, (found) =>
    /^[`\\]/.test(found) ? found : `&#${found.charCodeAt(0)};${found.slice(1)}`,
  );

const leaveOut: Rule = () => ({ markdown: '' });

/** Storybook's doc blocks. The stories stay where they are, and the page names them there. */
export const blocks: Record<string, Rule> = {
  Meta: leaveOut,
  Title: leaveOut,
  Subtitle: rules.contentOnly,
  Unstyled: rules.contentOnly,
  Canvas: canvas,
  Story: canvas,
  Primary: (element) => showStory(element),
  Controls: controls,
  ArgTypes: argTypes,
  ArgsTable: argTypes,
  Props: argTypes,
  Stories(element) {
    const named = findNamed(element);
    return named && toDirective(element, { demo: toWay(element, named) });
  },
  Description(element) {
    const named = findNamed(element);
    const story = named?.page.stories.find(
      ({ file, exportName }) => file === named.file && exportName === named.exportName,
    );
    return named && { markdown: toMdx((story ?? named.page).description ?? '') };
  },
  Source: (element) =>
    rules.toCodeBlock(element, element.props.code, element.props.language ?? 'jsx', []) ??
    (readOf(element.written) && showStory(element, { defaultCodeOpen: true })),
};

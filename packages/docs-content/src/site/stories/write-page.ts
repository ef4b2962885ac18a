import { join } from 'node:path';
import type { RouteRules } from '@vitrine/docs-core';
import { createTranslator, type Translate } from '@vitrine/docs-i18n/translator';
import type { RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Config } from '../../base/config-types.js';
import { pathFrom } from '../../base/files/site-path.js';
import { toText, writeMarkdown } from '../../base/write-markdown.js';
import type { StoryPage } from '../../demos/stories/list-pages.js';
import { readDescription } from '../../pages/stories/description.js';
import { listNodes } from '../../pages/list-nodes.js';
import type { Reference } from '../../reference/reference.js';

const toHeading = (depth: 2 | 3, text: string): RootContent => ({
  type: 'heading',
  depth,
  children: [toText(text)],
});
const toDirective = (values: object): RootContent => ({
  type: 'html',
  value: `{${JSON.stringify(values)}}`,
});

/** To Markdown, `{{` and `:::` are text, and so it leaves them as they are. To a page they are not. */
function disarm(children: RootContent[]): RootContent[] {
  for (const node of listNodes({ type: 'root', children })) {
    if (node.type !== 'text' || !/\{[{#]|::/.test(node.value)) continue;
    const value = node.value.replace(/[!-/:-@[-`{-~]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    Object.assign(node, { type: 'html', value });
  }
  return children;
}

/** The Markdown of a component's page, as its author might have written it beside the stories. */
function writePage(
  page: StoryPage,
  { root, references, t }: { root: string; references: Reference[]; t: Translate },
): string {
  const { title, files, playground } = page;
  const toTarget = (path: string) => pathFrom(join(root, files[0], '..'), join(root, path));
  const tables = page.subjects.flatMap(
    ({ name }) => references.find((each) => each.name === name && each.sections.length > 0) ?? [],
  );
  const own = tables.find(({ name }) => name === page.subjects[0]?.name);
  const [first, ...rest] = readDescription(page.description ?? own?.summary?.text, 1);
  const isLead = first?.type === 'paragraph';
  const frontMatter = {
    title,
    ...(isLead && { description: toString(first).replace(/\s+/g, ' ') }),
  };
  const body = [
    ...disarm(isLead || !first ? rest : [first, ...rest]),
    ...(playground
      ? [toHeading(2, t('stories.playground')), toDirective({ playground: toTarget(playground) })]
      : []),
    toHeading(2, t('stories.examples')),
    ...files.map((file) => toDirective({ demo: toTarget(file) })),
    ...(tables.length > 0 ? [toHeading(2, t('api.heading'))] : []),
    ...tables.flatMap(({ name }) => [
      ...(tables.length > 1 ? [toHeading(3, name)] : []),
      toDirective({ api: name }),
    ]),
  ];
  const lines = Object.entries(frontMatter).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}\n`,
  );
  return `---\n${lines.join('')}---\n\n${writeMarkdown(body)}`;
}

/** Each page in the site's default language, by its first file of stories. */
export function writeStoryPages(
  pages: StoryPage[],
  site: { root: string; config: Config; rules: RouteRules; references: Reference[] },
): Map<string, string> {
  const [language = 'en'] = site.rules.languages;
  const t = createTranslator({
    language,
    dictionary: { [language]: {}, ...site.config.translations },
  });
  return new Map(pages.map((page) => [page.files[0], writePage(page, { ...site, t })]));
}

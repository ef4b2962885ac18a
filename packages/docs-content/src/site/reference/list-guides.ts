import { link, renderList } from '../../reference/render/lists.js';
import { joinBodies, renderSection, type Body } from '../../reference/render/reference-body.js';
import type { Writer } from '../../reference/render/writer.js';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';

export function renderGuides(guides: LoadedPage[], edition: Edition, writer: Writer): Body {
  if (guides.length === 0) return joinBodies();
  const entries = guides.map((page) => {
    const listed = edition.readingOrder[edition.positions.get(page.key) ?? -1]?.link;
    const file = getFile(page, edition.language);
    // The navigation may have a title in this language where the page has none.
    const own = file.language === edition.language ? file.parsed.title : undefined;
    return {
      page,
      title: own ?? listed?.title ?? file.parsed.title ?? page.path,
      group: listed?.group,
    };
  });
  const items = entries.map(({ page, title, group }) => {
    const isAmbiguous =
      group && entries.some((other) => other.page !== page && other.title === title);
    return link(page.path, isAmbiguous ? `${group} › ${title}` : title, writer);
  });
  return renderSection(
    { id: 'guides', text: writer.t('api.guides'), depth: 2 },
    [renderList(items)],
    writer,
  );
}

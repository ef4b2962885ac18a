import { renderLinks } from '../../reference/render/lists.js';
import type { Body } from '../../reference/render/body.js';
import type { Writer } from '../../reference/render/writer.js';
import type { Edition } from '../edition.js';
import { getFile, type LoadedPage } from '../load-page.js';

export function renderGuides(
  guides: LoadedPage[],
  id: string,
  edition: Edition,
  writer: Writer,
): Body {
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
  const links = entries.map(({ page, title, group }) => {
    const isAmbiguous =
      group && entries.some((other) => other.page !== page && other.title === title);
    return { path: page.path, name: isAmbiguous ? `${group} › ${title}` : title };
  });
  return renderLinks({ id, text: writer.t('api.guides'), depth: 2 }, links, writer);
}

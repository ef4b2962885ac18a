import type { Plan } from '@vitrine/docs-core';

export interface Section {
  /** 0 for what comes before the first heading. */
  depth: number;
  id: string;
  title: string;
  text: string;
  code: string;
  plan?: Plan;
}

// The HTML is our own serializer's, in which every attribute is in double quotes and every `<` of
// text is escaped. That makes a parser, which is some thirty times slower, needless.
const TOKEN = /<(\/?)([a-z][^\s/>]*)((?:"[^"]*"|[^">])*)>|[^<]+/gi;
const UNREAD = /<(script|style|svg|template|annotation)\b[^]*?<\/\1>/gi;
const INLINE = /^(a|abbr|b|code|del|em|i|ins|kbd|mark|s|small|span|strong|sub|sup|u|wbr)$/;
const NAMED: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function decode(text: string): string {
  return text.replace(/&(?:#(x[\da-f]+|\d+)|(\w+));/gi, (all, code?: string, name?: string) =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (NAMED[name ?? ''] ?? all),
  );
}

const tidy = (text: string) => decode(text).replace(/\s+/g, ' ').trim();

/** Cuts compiled HTML at its headings, into plain text. */
export function readSections(html: string): [Section, ...Section[]] {
  let section: Section = { depth: 0, id: '', title: '', text: '', code: '' };
  const sections: [Section, ...Section[]] = [section];
  let field: 'title' | 'text' | 'code' = 'text';
  let inBadge = false;

  for (const [token, closing, tag, attributes = ''] of html.replace(UNREAD, ' ').matchAll(TOKEN)) {
    if (!tag) {
      if (!inBadge) section[field] += token;
      continue;
    }
    const plan = /data-badge="(pro|premium)"/.exec(attributes)?.[1] as Plan | undefined;
    inBadge = plan !== undefined;
    if (plan && field === 'title') section.plan = plan;
    if (INLINE.test(tag)) continue;

    section[field] += ' ';
    const isHeading = /^h[1-6]$/.test(tag);
    const id = isHeading && / id="([^"]+)"/.exec(attributes)?.[1];
    if (id) {
      section = { depth: Number(tag[1]), id: decode(id), title: '', text: '', code: '' };
      sections.push(section);
      field = 'title';
    } else if (tag === 'pre' || isHeading) {
      field = tag === 'pre' && !closing ? 'code' : 'text';
    }
  }
  for (const each of sections) {
    for (const name of ['title', 'text', 'code'] as const) each[name] = tidy(each[name]);
  }
  return sections;
}

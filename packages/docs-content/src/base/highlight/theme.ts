import { TOKEN_CLASSES, type TokenKind } from '@vitrine/docs-core';
import type { ThemeRegistration } from 'shiki/core';

/** The TextMate scopes of each kind of token. The most specific selector wins. */
const SCOPES: Record<TokenKind | 'plain', string[]> = {
  plain: [
    'meta.template.expression',
    'meta.embedded',
    'string.unquoted.argument',
    'string variable',
  ],
  keyword: [
    'keyword',
    'storage',
    'variable.language',
    'keyword.operator.new',
    'keyword.operator.expression',
    'keyword.operator.word',
    'keyword.operator.logical.python',
    'punctuation.definition.keyword',
    'markup.heading',
    'entity.name.section',
  ],
  string: ['string', 'punctuation.definition.string', 'markup.inline.raw', 'markup.underline.link'],
  constant: ['constant', 'support.constant', 'keyword.other.unit'],
  function: ['entity.name.function', 'support.function', 'entity.name.command'],
  type: [
    'entity.name.type',
    'entity.name.class',
    'entity.other.inherited-class',
    'support.type',
    'support.class',
  ],
  tag: ['entity.name.tag', 'support.class.component'],
  attribute: [
    'entity.other.attribute-name',
    'support.type.property-name',
    'punctuation.support.type.property-name',
    'entity.name.tag.yaml',
  ],
  comment: ['comment', 'punctuation.definition.comment'],
  punctuation: ['punctuation', 'meta.brace', 'keyword.operator'],
};

// A theme can only answer in colours, so each kind gets a made-up one that stands for its class.
const RULES = Object.entries(SCOPES).map(([kind, scope], index) => ({
  scope,
  color: `#${String(index).padStart(6, '0')}`,
  className: kind === 'plain' ? '' : TOKEN_CLASSES[kind as TokenKind],
}));

export const THEME: ThemeRegistration = {
  name: 'classes',
  fg: '#000000',
  bg: '#FFFFFF',
  settings: RULES.map(({ scope, color }) => ({ scope, settings: { foreground: color } })),
};

/** The class that a colour of `THEME` stands for; empty for plain text. */
export function classOfColor(color: string): string {
  return RULES.find((rule) => rule.color === color)?.className ?? '';
}

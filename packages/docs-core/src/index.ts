export { TOKEN_CLASSES } from './model/blocks.js';
export type {
  Block,
  CalloutBlock,
  CalloutKind,
  CodeBlock,
  CodeTabsBlock,
  ElementBlock,
  TokenKind,
} from './model/blocks.js';
export type {
  CodeStyling,
  CodeVariant,
  ComponentBlock,
  DemoBlock,
  DemoFile,
  DemoOptions,
  DemoPreview,
  DemoSource,
  DemoVariant,
} from './model/demo.js';
export type {
  PageLink,
  PageModel,
  ProductIdentifier,
  TocEntry,
  VersionEntry,
} from './model/page.js';
export type { Language, Messages, ProductLink, SiteModel } from './model/site.js';
export type { NavEntry, NavFlags, NavNode, Plan } from './navigation/types.js';
export type { DocsTab } from './routes/parse-route.js';
export type { RouteRules } from './routes/rules.js';

/** Where a built site describes itself to `vitrine mcp`. */
export const MCP_INDEX_PATH = '/_vitrine/mcp.json';

/**
 * The one file that `vitrine mcp` reads by name. Paths are decoded, and have no base path. A server of
 * another release may read it: raise `version` when it, or a file that it names, changes incompatibly.
 */
export interface McpIndex {
  version: 1;
  title: string;
  /** The public origin. */
  url?: string;
  basePath: string;
  /** The default first, each with the folder of its search index. */
  languages: { code: string; search: string }[];
  /** `languages` are those that a page is written in, and `details` is its place in `detailFiles`. */
  pages: { path: string; title: string; languages: string[]; details: number }[];
  /** From an old path to a URL, with its base path. */
  redirects: Record<string, string>;
  /** `names` starts with the export's own, and goes on with its aliases. */
  exports: { names: string[]; path: string; anchor?: string }[];
  /** Each holds an `McpDetails`. */
  detailFiles: string[];
}

/** What the Markdown twins of some pages do not tell, by each page's path. */
export interface McpDetails {
  version: 1;
  pages: Record<string, McpPageDetails>;
}

export interface McpPageDetails {
  /** By language, the anchor and the text of each heading below the title. */
  headings: Record<string, [id: string, text: string][]>;
  /** The rows of the page's API tables, in the default language. */
  members: McpMember[];
  /** By export, the props that it takes from a type whose rows are on another page. */
  shared: { owner: string; from: string; names: string[] }[];
}

export interface McpMember {
  /** The name of its export. */
  owner: string;
  /** The heading of its table: `Props`. */
  section: string;
  name: string;
  /** A CSS class's name in the DOM. */
  className?: string;
  id: string;
  markdown: string;
}

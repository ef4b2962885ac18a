/** The types of Markdown node whose children are a sentence. */
export const HOLDS_INLINE: ReadonlySet<string> = new Set(['paragraph', 'heading', 'tableCell']);

/**
 * Titles by pathname, with both languages side by side so that neither can be forgotten. The
 * Chinese ones are model-translated.
 *
 * A key that ends in `-group` or `-subheader` is not a page: it names that part of the navigation.
 */
export type TitleTable = Record<string, readonly [en: string, zh: string]>;

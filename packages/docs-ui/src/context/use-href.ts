'use client';
import { getHref } from '@vitrine/docs-core';
import { useDocsConfig } from './docs-context.js';

/**
 * Gives a function from the path of a page to its URL, with the base path and the reader's language.
 * @example <a href={href('/guides/theming#colors')}>
 */
export function useHref(): (path: string) => string {
  const { language, routes } = useDocsConfig();
  return (path) => getHref(path, language, routes);
}

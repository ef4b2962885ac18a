/** The imports that get a stand-in, as patterns for a bundler. */
export const STORYBOOK_IMPORTS: string[] = [
  'storybook/*',
  '@storybook/*',
  'storybook-dark-mode',
  'chromatic/isChromatic',
];

export function isStorybook(specifier: string): boolean {
  return STORYBOOK_IMPORTS.some((pattern) =>
    pattern.endsWith('*') ? specifier.startsWith(pattern.slice(0, -1)) : specifier === pattern,
  );
}

/** A package that runs only inside Storybook, by the names that its catalogue recommends. */
export function isAddon(specifier: string): boolean {
  return /^(storybook-|[@\w][^.]*storybook-addon)/.test(specifier) && !isStorybook(specifier);
}

export function isStoriesFile(path: string): boolean {
  return /(^|[./\\])stor(y|ies)\.[cm]?[jt]sx?$/.test(path);
}

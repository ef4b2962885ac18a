import type { CodeVariant, DemoSource, DemoVariant } from '@vitrine/docs-core';

/** What a page has to carry for a demo's source to be open from the start. */
export function getOpening({ files }: DemoSource): DemoVariant['opening'] {
  const opening: DemoVariant['opening'] = {};
  for (const language of Object.keys(files) as CodeVariant[]) {
    const shown = files[language]?.filter((file) => !file.hidden) ?? [];
    opening[language] = { paths: shown.map(({ path }) => path), html: shown[0]?.html ?? '' };
  }
  return opening;
}

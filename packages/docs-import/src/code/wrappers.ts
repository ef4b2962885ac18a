import { basename } from 'node:path';
import { quote } from '../static/syntax.js';

// Modules that give an imported file in the form that the old site's bundler gave it.

export const wrapText = (text: string): string => `export default ${JSON.stringify(text)};\n`;

/** Next gives an object for an image, and Docusaurus its URL. */
export const wrapImage = (file: string): string =>
  `import image from ${quote(`./${basename(file)}`)};

const imported: unknown = image;
export default typeof imported === 'string' ? imported : (imported as { src: string }).src;
`;

export function wrapSvg(text: string): string {
  const [, head = '', inner = ''] = /<svg\b([^>]*)>([^]*)<\/svg>/.exec(text) ?? [];
  const attributes = [...head.matchAll(/\s(viewBox|width|height|fill|stroke)=(["'])(.*?)\2/g)];
  const props = Object.fromEntries(attributes.map(([, name, , value]) => [name, value]));
  return `import type { ComponentProps } from 'react';

const ATTRIBUTES = ${JSON.stringify(props)};
const SHAPES = ${JSON.stringify(inner)};

export default function Svg({ title, ...props }: ComponentProps<'svg'> & { title?: string }) {
  return <svg aria-label={title} {...ATTRIBUTES} {...props} dangerouslySetInnerHTML={{ __html: SHAPES }} />;
}
`;
}

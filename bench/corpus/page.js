import { createRandom } from './random.js';
import { ADJECTIVES, COMPONENTS, JOINERS, NOUNS, PROPS, VERBS } from './words.js';

const SEED = 0x5eed;
const PAGES_PER_SECTION = 25;
const LINKS_PER_PAGE = 5;

const capitalize = (text) => text[0].toUpperCase() + text.slice(1);
const pad = (number, width) => String(number).padStart(width, '0');

// Pages are numbered from 1.
const sectionOf = (page) => `section-${pad(Math.ceil(page / PAGES_PER_SECTION), 2)}`;
const fileOf = (page) => `page-${pad(page, 4)}.md`;
const componentOf = (page) => COMPONENTS[page % COMPONENTS.length];
const titleOf = (page) => `${componentOf(page)} ${NOUNS[page % NOUNS.length]} ${page}`;

function linkBetween(from, to) {
  const folder = sectionOf(from) === sectionOf(to) ? '.' : `../${sectionOf(to)}`;
  return `[${titleOf(to)}](${folder}/${fileOf(to)})`;
}

export const pathOf = (page) => `${sectionOf(page)}/${fileOf(page)}`;
export const urlOf = (page) => `/${pathOf(page).replace(/\.md$/, '/')}`;

/**
 * About 800 words, 8 headings, 4 code blocks, a table, a list and 5 links, as GFM that is also valid MDX.
 * Between corpus sizes a page differs only in where its links point. No two code blocks are alike, so
 * a highlighter's cache cannot flatter a cold build.
 */
export function renderPage(page, total) {
  const { int, pick, distinct } = createRandom(SEED + page * 7919);
  const name = `${componentOf(page)}${page}`;
  const pkg = `@acme/${componentOf(page).toLowerCase()}-${page}`;
  const props = distinct(5, () => pick(PROPS));

  // Links have their own random stream so that the prose does not depend on `total`.
  const linkRandom = createRandom(SEED - page * 7919);
  const otherPage = () => ((page + linkRandom.int(total - 1)) % total) + 1;
  const links = linkRandom.distinct(LINKS_PER_PAGE, otherPage).map((to) => linkBetween(page, to));

  const thing = () => `the ${pick(ADJECTIVES)} ${pick(NOUNS)}`;
  const clause = () => `${thing()} ${pick(VERBS)} ${thing()}`;
  const sentence = () =>
    pick([
      () => `${capitalize(clause())}.`,
      () => `${capitalize(clause())} ${pick(JOINERS)} ${clause()}.`,
      () => `${capitalize(pick(JOINERS))} ${clause()}, it ${pick(VERBS)} each ${pick(NOUNS)}.`,
      () => `Set \`${pick(props)}\` so that ${clause()}.`,
    ])();
  const paragraph = (count) => Array.from({ length: count }, sentence).join(' ');
  const linked = (index) => `${paragraph(4)} See ${links[index]} for details.`;
  const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\``;
  const row = (prop) =>
    `| \`${prop}\` | \`${pick(['string', 'number', 'boolean'])}\` | ${pick(ADJECTIVES)} | ${capitalize(clause())}. |`;

  return `---
title: ${titleOf(page)}
description: ${capitalize(clause())} ${pick(JOINERS)} ${clause()}.
---

${paragraph(5)}

## Installation

${linked(0)}

${fence('bash', `npm install ${pkg}\nnpx acme add ${name.toLowerCase()} --theme ${pick(ADJECTIVES)}`)}

## Usage

${paragraph(5)}

${fence(
  'tsx',
  `import { ${name} } from '${pkg}';

export function Example() {
  return (
    <${name} ${props[0]}="${pick(ADJECTIVES)}" ${props[1]}={${int(100)}}>
      ${capitalize(clause())}
    </${name}>
  );
}`,
)}

${linked(1)}

## Examples

${paragraph(5)}

### Controlled ${pick(NOUNS)}

${paragraph(5)}

${fence(
  'tsx',
  `import { useState } from 'react';
import { ${name} } from '${pkg}';

export function Controlled() {
  const [value, setValue] = useState<string | null>('${pick(NOUNS)}');

  // ${capitalize(clause())}.
  return (
    <${name} value={value} onValueChange={setValue} ${props[2]}>
      <${name}.Trigger>${capitalize(pick(NOUNS))}</${name}.Trigger>
      <${name}.Content ${props[3]}={${int(100)}} />
    </${name}>
  );
}`,
)}

### Custom ${pick(NOUNS)}

${linked(2)}

${fence(
  'tsx',
  `interface ${name}ListProps {
  items: { id: number; label: string }[];
  ${props[4]}?: boolean;
}

export const ${name}List = ({ items, ...rest }: ${name}ListProps) => (
  <ul className="${pick(ADJECTIVES)}-${pick(NOUNS)}">
    {items.slice(0, ${int(20) + 1}).map((item) => (
      <${name}.Item key={item.id} label={item.label} {...rest} />
    ))}
  </ul>
);`,
)}

${paragraph(5)}

## Props

${paragraph(4)}

| Prop | Type | Default | Description |
| --- | --- | --- | --- |
${props.map(row).join('\n')}

## Accessibility

${linked(3)}

${Array.from({ length: 5 }, () => `- **${capitalize(pick(NOUNS))}:** ${clause()}.`).join('\n')}

## Troubleshooting

${paragraph(5)}

${linked(4)}
`;
}

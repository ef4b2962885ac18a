import {
  defineComponent,
  isProseBlock,
  listShown,
  part,
  type Component,
  type Part,
} from './define-component.js';
import { text } from './props.js';

const IMAGE = /^(https?:|data:image\/)|\.(svg|png|jpe?g|gif|webp|avif|ico)([?#].*)?$/i;
const COLUMNS = 'a whole number from 1 to 4';

function isSymbol(value: string): boolean {
  return value.length < 40 && [...new Intl.Segmenter().segment(value)].length <= 2;
}

function toIcon(icon: string): Part {
  const content = IMAGE.test(icon)
    ? part('img', { src: icon, alt: '', dataVtTint: '' })
    : { type: 'text' as const, value: icon };
  return part('div', { className: ['vt-tile-icon'], ariaHidden: 'true' }, [content]);
}

/** Only the title is a link, which CSS stretches over the card, so its text may hold links too. */
export const Card: Component = defineComponent({
  props: {
    title: text,
    href: text.optional(),
    icon: text
      .refine((icon) => IMAGE.test(icon) || isSymbol(icon), "an emoji, or an image's path")
      .optional(),
  },
  example: '<Card title="Theming" href="./theming.md" icon="./brush.svg">',
  build({ title = '', href, icon }, { children }) {
    const name = { type: 'text' as const, value: title };
    return [
      part('div', { className: ['vt-tile'] }, [
        ...(icon ? [toIcon(icon)] : []),
        part('p', { className: ['vt-tile-title'] }, [href ? part('a', { href }, [name]) : name]),
        ...children,
      ]),
    ];
  },
});

export const Cards: Component = defineComponent({
  props: {
    columns: text
      .refine((value) => /^[1-4]$/.test(value), COLUMNS)
      .transform(Number)
      .optional(),
  },
  example: '<Cards columns={2}>',
  build({ columns }, { children, fail }) {
    const shown = listShown(children);
    // A site's own component may stand for a card, so only prose is refused.
    const stranger = shown.find(isProseBlock);
    if (stranger || shown.length === 0) {
      fail(
        'Cards must hold Card components, and no other text.',
        'Put the text in a <Card title="…"> or :::card, or move it outside.',
        stranger,
      );
    }
    // Four cards are two rows of two, and not three and one.
    const most = columns ?? (shown.length === 3 || shown.length > 4 ? 3 : 2);
    return [part('div', { className: ['vt-tiles'], style: `--vt-columns:${most}` }, shown)];
  },
});

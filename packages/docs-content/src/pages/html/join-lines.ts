import type { Parents, Text } from 'hast';
import { joinsSolid } from '../../base/join-lines.js';

const INLINE = new Set(
  'a abbr b bdi cite code del dfn em i ins kbd mark q s small span strong sub sup time u var'.split(
    ' ',
  ),
);
const VERBATIM = new Set(['pre', 'script', 'style', 'textarea']);
const SPACE = /[ \t\n]+|[^ \t\n]+/g;

/** Removes the line ends inside Chinese and Japanese sentences, also at the edge of a link or of emphasis. */
export function joinLines(root: Parents): void {
  /** The text nodes of the line of prose that is being read. */
  let run: Text[] = [];

  function endRun(): void {
    const pieces = run.map(({ value }) => value.match(SPACE) ?? []);
    const flat = pieces.flat();
    let at = 0;
    run.forEach((node, index) => {
      const kept = pieces[index]?.filter((piece) => {
        const [before = '', after = ''] = [flat[at - 1], flat[at + 1]];
        at += 1;
        return !(
          piece.includes('\n') &&
          joinsSolid([...before.slice(-2)].at(-1) ?? '', [...after.slice(0, 2)][0] ?? '')
        );
      });
      node.value = kept?.join('') ?? '';
    });
    run = [];
  }

  function read(parent: Parents): void {
    for (const node of parent.children) {
      if (node.type === 'text') run.push(node);
      if (node.type !== 'element') continue;
      const isVerbatim =
        VERBATIM.has(node.tagName) || /white-space/.test(String(node.properties.style));
      // A badge has no text yet.
      const isInline = INLINE.has(node.tagName) && !isVerbatim && node.children.length > 0;
      if (!isInline) endRun();
      if (!isVerbatim) read(node);
      if (!isInline) endRun();
    }
  }
  read(root);
  endRun();
}

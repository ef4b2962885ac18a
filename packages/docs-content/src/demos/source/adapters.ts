import type { Config } from '../../base/config-types.js';

/** The names by which a demo lays out what it shows, which its preview may leave out. */
export interface Layout {
  /** Elements that only hold others. */
  frames: string[];
  /** Those of them that are a bare box. */
  boxes: string[];
  /** Props that take an object of styles. */
  styleProps: string[];
  /** The component to show, if that is not the default export. */
  subject?: string;
}

const PLAIN: Layout = {
  frames: ['div', 'Fragment', 'React.Fragment'],
  boxes: ['div'],
  styleProps: ['style'],
};

const ADAPTERS: Record<Config['library']['adapters'][number], Layout> = {
  'material-ui': { frames: ['Box', 'Stack', 'Paper'], boxes: ['Box'], styleProps: ['sx'] },
};

export function getLayout({ adapters }: Config['library']): Layout {
  const all = [PLAIN, ...adapters.map((name) => ADAPTERS[name])];
  const join = (key: 'frames' | 'boxes' | 'styleProps') => all.flatMap((layout) => layout[key]);
  return { frames: join('frames'), boxes: join('boxes'), styleProps: join('styleProps') };
}

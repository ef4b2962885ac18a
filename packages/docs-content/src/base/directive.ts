/** A `{{"demo": …}}` or `{{"component": …}}` line. */
export interface Directive {
  kind: 'demo' | 'component';
  /** As written: `Basic.js`, `../parts/Hero.tsx`, `Basic/`. */
  target: string;
  /** The target's last segment without its extension: `Basic`. */
  name: string;
  /** A demo's anchor, unique in the page. */
  id: string;
  /** The other keys: a demo's options, or a component's props. */
  options: Record<string, unknown>;
  line: number;
  /** From the site's folder. Set when that line is in a file that the page includes. */
  file?: string;
}

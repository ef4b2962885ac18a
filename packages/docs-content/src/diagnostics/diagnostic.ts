/** Something wrong in an author's files. */
export interface Diagnostic {
  severity: 'error' | 'warning';
  /** Relative to the site's folder, with forward slashes. */
  file: string;
  line?: number;
  /** The cause, as a sentence. */
  message: string;
  /** How to fix it, as a sentence. */
  hint: string;
}

export type Report = (diagnostic: Diagnostic) => void;

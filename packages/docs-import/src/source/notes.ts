/** Something that the import could not carry as it was. */
export interface Note {
  code: 'component' | 'code' | 'code-block' | 'link' | 'page' | 'setting' | 'syntax';
  /** `todo` needs an author's hand. After a `change`, the page reads well but looks different. */
  level: 'todo' | 'change';
  /** Absolute. */
  file: string;
  line: number;
  message: string;
}

export type Report = (note: Note) => void;

/** A comment that the compiler shows in development, and that `vitrine check` warns of. */
export function toComment(message: string, isMdx: boolean): string {
  const text = `TODO(vitrine import): ${message.replace(/\s+/g, ' ')}`;
  return isMdx
    ? `{/* ${text.replaceAll('*/', '* /')} */}`
    : `<!-- ${text.replace(/--(?=!?>)/g, '- -')} -->`;
}

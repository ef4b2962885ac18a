/** Who supplies a value: `input` is the user's, such as a prop, and `output` is the library's. */
export type Flow = 'input' | 'output';

export type Aspect =
  | 'added'
  | 'removed'
  | 'deprecated'
  | 'required'
  | 'optional'
  | 'readonly'
  | 'type'
  /** A union has gained the members in `after`, or lost those in `before`. */
  | 'widened'
  | 'narrowed'
  | 'default'
  /** A parameter that has changed places. */
  | 'moved'
  /** An export that no longer exists at run time, or that now does. */
  | 'type-only'
  | 'run-time'
  /** A peer's long list of properties, such as HTML attributes. `before` or `after` names it. */
  | 'inherits'
  | 'overload';

/** One difference inside an export or a member. */
export interface ChangeDetail {
  aspect: Aspect;
  /** The way to it, from the member: `onChange(event).value`, `items[].id`, `getRow()` for a result. */
  at: string;
  /** Absent for a type that no function or component uses. */
  flow?: Flow;
  /** A type or a default, as code. */
  before?: string;
  after?: string;
  /** For one that was added: whether it has to be given. */
  required?: true;
  /** Set when it holds for only some forms of a union: `mode: 'range'`. */
  when?: string;
  breaking: boolean | null;
}

export interface ApiChange {
  kind: 'added' | 'removed' | 'deprecated' | 'changed';
  export: string;
  /** A prop, a property, a parameter or `returns`. `null` for the export itself. */
  member: string | null;
  /** `null` when the types cannot tell. */
  breaking: boolean | null;
  /** The details as one English sentence. */
  message: string;
  details: ChangeDetail[];
}

/** Texts under nested keys. A key may hold dots: `{ 'a.b': … }` and `{ a: { b: … } }` are alike. */
export interface Messages {
  readonly [key: string]: string | Messages;
}

/** Messages by language tag. A language that is listed, even as `{}`, is a known one. */
export type Dictionary = Record<string, Messages>;

/** Looks texts up in one language. */
export interface Translate {
  /**
   * The text for `key`, with each `{{name}}` replaced from `params`. A missing key warns once and
   * gives the fallback language's text, else the English one, else the key.
   */
  (key: string, params?: Readonly<Record<string, string | number>>): string;
  /** The text in this language alone, if there is one. Never falls back and never warns. */
  optional(key: string): string | undefined;
}

export interface TranslatorOptions {
  /** A language tag. A regional one, such as `zh-CN`, has its base language beneath it. */
  language: string;
  /** Merged over the built-in messages, key by key. */
  dictionary?: Dictionary;
  /**
   * Where a missing key is looked up, before English.
   * @default 'en'
   */
  fallbackLanguage?: string;
}

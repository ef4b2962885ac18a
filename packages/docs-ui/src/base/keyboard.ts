export const isApple = (): boolean => /Mac|iP/.test(navigator.platform);

/** The letter of a shortcut, as `KeyK`. On a layout with no Latin letters, the key's place counts. */
export const getKeyCode = ({ key = '', code }: Pick<KeyboardEvent, 'key' | 'code'>): string =>
  /^[ -~]$/.test(key) ? `Key${key.toUpperCase()}` : code;

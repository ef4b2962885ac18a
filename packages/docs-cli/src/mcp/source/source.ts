/** The static files of a built site, in a folder or on a host. */
export interface Source {
  /** The address of the site's root, with no final slash. A folder has none. */
  url?: string;
  /** The text at a decoded path from the site's root, or nothing if there is no such file. */
  read(path: string): Promise<string | undefined>;
}

/** No file that a build writes comes near this. */
export const MAX_FILE_BYTES = 30_000_000;

export const tooLarge = (name: string): Error =>
  new Error(`${name} is over ${MAX_FILE_BYTES / 1e6} MB, so it was not read.`);

/** Paths come from the site's own files, which may have been made by anyone. */
export function checkPath(path: string): void {
  const isPlain = /^(\/[^/\\\0]+)+$/.test(path) && !path.split('/').includes('..');
  if (!isPlain) throw new Error(`The site names ${JSON.stringify(path)}, which is not inside it.`);
}

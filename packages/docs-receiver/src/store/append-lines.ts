import { mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';

const NEWLINE = 0x0a;

/** A new file is only as lasting as its folder's list of files. */
async function syncFolder(folder: string) {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  await handle.sync().finally(() => handle.close());
}

async function write(file: string, text: string) {
  const createdFolder = await mkdir(dirname(file), { recursive: true });
  const handle = await open(file, 'a+');
  try {
    const { size } = await handle.stat();
    const { buffer } = await handle.read(Buffer.alloc(1), 0, 1, Math.max(0, size - 1));
    // A line that a crash tore must not take the next one with it.
    const bytes = Buffer.from(size > 0 && buffer[0] !== NEWLINE ? `\n${text}` : text);
    // One write, so that the lines of another process cannot land in the middle of ours.
    const { bytesWritten } = await handle.write(bytes);
    if (bytesWritten < bytes.length) throw new Error(`The disk has no room for ${file}.`);
    await handle.sync();
    if (size === 0) await syncFolder(dirname(file));
    if (createdFolder) await syncFolder(dirname(createdFolder));
  } finally {
    await handle.close();
  }
}

/**
 * Returns a function that appends a line, and resolves once it is on the disk. Lines that arrive
 * during a write share the next one, so a burst costs a few syncs and not one each.
 */
export function createAppender(file: string): (line: string) => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  let waiting: { lines: string[]; written: Promise<void> } | undefined;

  return (line) => {
    if (!waiting) {
      const lines: string[] = [];
      const written = last.then(() => {
        waiting = undefined;
        return write(file, lines.join(''));
      });
      waiting = { lines, written };
      last = written.catch(() => {});
    }
    waiting.lines.push(`${line}\n`);
    return waiting.written;
  };
}

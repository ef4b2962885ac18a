import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const RETRY_MS = 500;
const RENEW_MS = 10_000;
/** A claim this old is a dead build's, though another process may have its id by now. */
const ABANDONED_MS = 300_000;

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** The process of another build with a claim. Claims that killed builds left are removed. */
function findRival(folder: string): string | undefined {
  return readdirSync(folder).find((name) => {
    if (name === String(process.pid)) return false;
    const renewed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs;
    if (renewed === undefined) return false;
    if (isRunning(Number(name)) && Date.now() - renewed < ABANDONED_MS) return true;
    rmSync(join(folder, name), { recursive: true, force: true });
    return false;
  });
}

/**
 * Waits until no other build of the site runs, and gives the function that lets the next one start.
 * Each build claims a file of its own before it looks for others, so two can never both go on, as
 * they can when both take over one stale lock.
 *
 * `proper-lockfile` knows a dead holder only by the lock's age. With a long limit a killed build
 * holds up the next, and with a short one a build that is busy compiling loses its lock.
 */
export async function lockBuild(root: string, onWait: (pid: string) => void): Promise<() => void> {
  // The compiler says that such a folder is no site, and we leave nothing in it.
  const names = existsSync(root) ? readdirSync(root) : [];
  if (!names.some((name) => name.startsWith('vitrine.config.'))) return () => {};

  const folder = join(root, '.vitrine', 'locks');
  const file = join(folder, String(process.pid));
  const withdraw = () => rmSync(file, { force: true });

  for (let tries = 0; ; tries += 1) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, '');
    const rival = findRival(folder);
    if (rival === undefined) break;
    withdraw();
    if (tries === 0) onWait(rival);
    // Two that arrive together must not keep making way for each other.
    await sleep(RETRY_MS * (0.5 + Math.random()));
  }

  const renewal = setInterval(() => utimes(file, new Date(), new Date()).catch(() => {}), RENEW_MS);
  renewal.unref();
  return () => {
    clearInterval(renewal);
    withdraw();
  };
}

const WIDTH = 24;
const LOG_EVERY_MS = 5000;

/** A bar on a terminal; in a log, a line now and then. */
export function createProgress(label: string): (done: number, total: number) => void {
  let lastLogged = Date.now();
  return (done, total) => {
    if (process.stdout.isTTY) {
      const filled = Math.round((done / Math.max(total, 1)) * WIDTH);
      const bar = `  ${'━'.repeat(filled).padEnd(WIDTH, '·')} ${done}/${total} ${label}`;
      process.stdout.write(`\r\x1b[K${done < total ? bar : ''}`);
    } else if (Date.now() - lastLogged > LOG_EVERY_MS) {
      lastLogged = Date.now();
      console.log(`  ${done}/${total} ${label}`);
    }
  };
}

import { logStep } from './log.js';

const WIDTH = 24;
const TICK_MS = 250;

export interface Steps {
  /** Ends the last step, and names the next. */
  start(title: string): void;
  progress(done: number, total: number): void;
  /** In place of the bar, for work whose end is not known. */
  note(text: string): void;
  end(): void;
}

/** A line for each step. On a terminal, the running one also has a bar, or the time that it has taken. */
export function createSteps(): Steps {
  const { stdout } = process;
  let ticker: ReturnType<typeof setInterval> | undefined;
  let began = 0;
  let bar = '';

  // The cursor stays at the start of the line, so that whatever is printed next replaces it.
  const draw = (text: string) => stdout.isTTY && stdout.write(`\x1b[K${text}\r`);
  const redraw = () => draw(`  ${bar}${Math.floor((performance.now() - began) / 1000)} s`);

  function end() {
    clearInterval(ticker);
    draw('');
  }

  return {
    start(title) {
      end();
      logStep(title);
      began = performance.now();
      bar = '';
      ticker = setInterval(redraw, TICK_MS).unref();
    },
    progress(done, total) {
      const filled = Math.round((done / Math.max(total, 1)) * WIDTH);
      bar = `${'━'.repeat(filled).padEnd(WIDTH, '·')} ${done}/${total}  `;
      redraw();
    },
    note(text) {
      bar = `${text}  `;
      redraw();
    },
    end,
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

const SAMPLE_MS = 100;
const TICKS_PER_SECOND = 100;
const PAGE_BYTES = 4096;

/** The CPU ticks and resident pages of each process in a session, from Linux's /proc. */
function* readSession(session) {
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
      const fields = stat
        .slice(stat.lastIndexOf(')') + 2)
        .split(' ')
        .map(Number);
      if (fields[3] === session) yield { pid, ticks: fields[11] + fields[12], pages: fields[21] };
    } catch {
      // It ended between the two reads.
    }
  }
}

/** Starts a command in a session of its own, which `stop` ends as a whole. */
export function start([command, ...args], options) {
  const child = spawn(command, args, {
    ...options,
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const closed = once(child, 'close');
  const kill = () => readSession(child.pid).next().done || process.kill(-child.pid, 'SIGKILL');
  process.on('exit', kill);
  closed.finally(() => process.off('exit', kill));
  return { child, closed, output: () => output, stop: () => (kill(), closed) };
}

/** Runs a command, and gives the CPU and the peak memory of it and every process that it starts. */
export async function measureProcess(command, options) {
  const began = performance.now();
  const { child, closed, output } = start(command, options);
  const ticks = new Map();
  let peak = 0;
  const sampler = setInterval(() => {
    let pages = 0;
    for (const each of readSession(child.pid)) {
      ticks.set(each.pid, each.ticks);
      pages += each.pages;
    }
    peak = Math.max(peak, pages);
  }, SAMPLE_MS);
  const [code] = await closed;
  clearInterval(sampler);
  if (code !== 0) throw new Error(`${command.join(' ')} failed in ${options.cwd}:\n${output()}`);
  return {
    seconds: (performance.now() - began) / 1000,
    cpuSeconds: [...ticks.values()].reduce((sum, each) => sum + each, 0) / TICKS_PER_SECOND,
    peakMB: (peak * PAGE_BYTES) / 1e6,
  };
}

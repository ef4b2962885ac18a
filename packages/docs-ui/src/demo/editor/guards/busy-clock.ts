/** Reading the time at each tick would make a tight loop many times slower. */
const MOST_TICKS_PER_READING = 256;
/** A longer gap between two ticks is a pause, as for `confirm()` or a breakpoint. */
const LONGEST_GAP_MS = 500;

/** A clock, in milliseconds, that runs only while code keeps the browser from its other tasks. */
export class BusyClock {
  now = 0;
  /** Its time when the browser last had a turn. */
  lastTurn = 0;
  /** When it last read `performance.now()`. */
  readAt: number = -Infinity;
  private isRunning = false;
  private stride = 1;
  private countdown = 0;

  tick(): void {
    this.countdown -= 1;
    if (this.countdown <= 0) this.read();
  }

  private read() {
    const time = performance.now();
    const gap = time - this.readAt;
    if (this.isRunning) this.now += Math.min(gap, LONGEST_GAP_MS);
    else this.start();
    this.readAt = time;
    this.stride = gap > 1 ? 1 : Math.min(this.stride * 2, MOST_TICKS_PER_READING);
    this.countdown = this.stride;
  }

  /** The message arrives once the browser has a turn. A timer would be late in a hidden tab. */
  private start() {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      this.isRunning = false;
      this.lastTurn = this.now;
      this.countdown = 0;
    };
    port2.postMessage(null);
    this.isRunning = true;
  }
}

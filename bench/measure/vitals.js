/** Runs in the page before its own scripts, and defines window.readVitals(). */
export function observeVitals() {
  const seen = { paint: [], 'largest-contentful-paint': [], 'layout-shift': [], longtask: [] };
  for (const type in seen) {
    new PerformanceObserver((list) => seen[type].push(...list.getEntries())).observe({
      type,
      buffered: true,
    });
  }
  window.readVitals = () => {
    const fcpMs =
      seen.paint.find((entry) => entry.name === 'first-contentful-paint')?.startTime ?? NaN;
    const lcpMs = seen['largest-contentful-paint'].at(-1)?.startTime ?? NaN;

    let tbtMs = 0;
    for (const { startTime, duration } of seen.longtask) {
      tbtMs += Math.max(0, startTime + duration - Math.max(startTime, fcpMs) - 50);
    }

    // CLS is the worst burst of shifts: gaps under 1 s, at most 5 s in all.
    // hadRecentInput is ignored: there is no input here, and mobile emulation can set it.
    let cls = 0;
    let burst;
    for (const { startTime, value } of seen['layout-shift']) {
      if (!burst || startTime - burst.last > 1000 || startTime - burst.first > 5000)
        burst = { first: startTime, sum: 0 };
      burst.last = startTime;
      burst.sum += value;
      cls = Math.max(cls, burst.sum);
    }
    return { fcpMs, lcpMs, cls, tbtMs, domNodes: document.querySelectorAll('*').length };
  };
}

// The main thread's tasks, from a trace. Their times are the thread's CPU time, so waiting for a core does not count.

/** Times are multiplied by it. The browser's own throttle gives the same on average, and a third more or less by chance. */
export const SLOWDOWN = 6;

export const slow = ({ tab }, rate) => tab.send('Emulation.setCPUThrottlingRate', { rate });

/** Names the task that is running, and so begins the next part of a trace. */
export const stamp = (page, name) => page.evaluate((text) => console.timeStamp(text), name);

/** The tasks that run during `play`, in order, each with its microtasks and with the names stamped in it. */
export async function tasksDuring({ page }, play) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
  await stamp(page, 'begin');
  await play();
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const stamps = events.filter(({ name }) => name === 'TimeStamp');
  const { pid, tid, ts: began } = stamps.find(({ args }) => args.data.message === 'begin');
  const isTask = (event) => event.name.endsWith('::RunTask') && event.pid === pid && event.tid === tid;
  return events
    .filter((event) => isTask(event) && event.ts > began)
    .sort((a, b) => a.ts - b.ts)
    .map(({ ts, dur, tdur = 0 }) => ({
      at: ts / 1000,
      ms: tdur / 1000,
      names: stamps.filter((one) => one.ts >= ts && one.ts <= ts + dur).map(({ args }) => args.data.message),
    }));
}

export const longest = (tasks) => Math.max(0, ...tasks.map(({ ms }) => ms));

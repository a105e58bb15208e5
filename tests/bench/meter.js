// Measures a page's cost for each frame that it draws.
import { countGl } from '../support/gl-counts.js';

/** Runs in the page: counts the animation frames in which something is drawn. */
function countFrames() {
  let drew = false;
  window.drawnFrames = 0;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ['drawArrays', 'drawElementsInstanced'].filter((name) => name in prototype)) {
      const draw = prototype[name];
      prototype[name] = function (mode, first, second, third, fourth) {
        drew = true;
        draw.call(this, mode, first, second, third, fourth);
      };
    }
  }
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((ms) => {
      callback(ms);
      if (drew) window.drawnFrames++;
      drew = false;
      window.afterFrame?.();
    });
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export class Meter {
  static async open(browser) {
    const viewport = { width: 360, height: 740 };
    const page = await browser.newPage({ viewport, deviceScaleFactor: 2, hasTouch: true, locale: 'en-US' });
    await page.addInitScript(countFrames);
    const tab = await page.context().newCDPSession(page);
    await tab.send('Performance.enable');
    return Object.assign(new Meter(), { page, tab, system: await browser.newBrowserCDPSession() });
  }

  async read() {
    const [{ processInfo }, { metrics }, frames] = await Promise.all([
      this.system.send('SystemInfo.getProcessInfo'),
      this.tab.send('Performance.getMetrics'),
      this.page.evaluate(() => window.drawnFrames),
    ]);
    const valueOf = (wanted) => metrics.find(({ name }) => name === wanted).value * 1000;
    const raster = processInfo.find(({ type }) => type === 'GPU').cpuTime * 1000;
    return { frames, raster, main: valueOf('ThreadTime'), script: valueOf('ScriptDuration') };
  }

  /** CPU milliseconds a frame, in the GPU process and on the main thread, over the next `ms`. */
  async cost(ms) {
    const before = await this.read();
    await new Promise((resolve) => setTimeout(resolve, ms));
    const after = await this.read();
    const frames = after.frames - before.frames;
    return { raster: (after.raster - before.raster) / frames, main: (after.main - before.main) / frames };
  }

  /** The median of several windows. */
  async steadyCost(windows, ms) {
    const costs = [];
    for (let window = 0; window < windows; window++) costs.push(await this.cost(ms));
    return { raster: median(costs.map(({ raster }) => raster)), main: median(costs.map(({ main }) => main)) };
  }

  /** The most draw calls and bytes sent in any one frame of the next `ms`. Counting slows the page for good. */
  async counts(ms) {
    if (!(await this.page.evaluate(() => 'glCounts' in window))) await this.page.evaluate(countGl);
    return this.page.evaluate(async (duration) => {
      const most = { draws: 0, bytes: 0 };
      const reset = () => Object.assign(window.glCounts, { draws: 0, bytes: 0 });
      reset();
      window.afterFrame = () => {
        for (const name of ['draws', 'bytes']) most[name] = Math.max(most[name], window.glCounts[name]);
        reset();
      };
      await new Promise((resolve) => setTimeout(resolve, duration));
      return most;
    }, ms);
  }

  /** Bytes allocated for each frame over the next `ms`, by the game's script, Pixi included. */
  async garbage(ms) {
    const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
    const before = await this.read();
    await this.tab.send('HeapProfiler.startSampling', { samplingInterval: 64, ...collected });
    await new Promise((resolve) => setTimeout(resolve, ms));
    const { profile } = await this.tab.send('HeapProfiler.stopSampling');
    const total = ({ callFrame, selfSize, children }) =>
      children.reduce(
        (sum, child) => sum + total(child),
        callFrame.url.includes('index.html') ? selfSize : 0,
      );
    return total(profile.head) / ((await this.read()).frames - before.frames);
  }
}

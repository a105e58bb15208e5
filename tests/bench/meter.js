// Measures a page's cost for each frame that it draws.
import { countGl } from '../support/gl-counts.js';

/** Runs in the page: counts the animation frames in which something is drawn, and can hold them back or skip time. */
function watchFrames() {
  let context = null;
  let drew = false;
  let held = null;
  let frames = 0;
  let skipped = 0;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    for (const name of ['drawArrays', 'drawElementsInstanced'].filter((name) => name in prototype)) {
      const draw = prototype[name];
      prototype[name] = function (mode, first, second, third, fourth) {
        // oxlint-disable-next-line typescript/no-this-alias
        context = this;
        drew = true;
        if (!window.blind) draw.call(this, mode, first, second, third, fourth);
      };
    }
  }
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((ms) => {
      if (held) return held.push(callback);
      callback(ms + skipped);
      if (!drew) return;
      frames++;
      drew = false;
      window.afterFrame?.();
    });
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  // In steps that the stage takes whole, so that what is in flight lands as it would have.
  window.skipTime = async (ms) => {
    for (const end = skipped + ms; skipped < end; skipped += 200) await new Promise(request);
  };
  window.holdFrames = () => {
    held ??= [];
    // It answers once the GPU process has taken up all that was sent.
    context?.getError();
    return frames;
  };
  window.releaseFrames = () => {
    for (const callback of held ?? []) requestAnimationFrame(callback);
    held = null;
    window.stir();
  };
  // Left alone, the game would skip every other frame, and charge the rest for them.
  window.stir = () => {
    const middle = { clientX: innerWidth / 2, clientY: innerHeight / 2 };
    dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', ...middle }));
  };
}

/** Runs in the page. Counting slows it, so `setCounting(false)` puts WebGL's own methods back. */
function switchable(count) {
  const prototypes = [WebGLRenderingContext.prototype, WebGL2RenderingContext.prototype];
  const methods = () => prototypes.map((prototype) => Object.getOwnPropertyDescriptors(prototype));
  const plain = methods();
  count();
  const counting = methods();
  window.setCounting = (on) =>
    prototypes.forEach((prototype, place) => {
      Object.defineProperties(prototype, (on ? counting : plain)[place]);
    });
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const medianCost = (costs) => ({
  raster: median(costs.map(({ raster }) => raster)),
  main: median(costs.map(({ main }) => main)),
  rate: median(costs.map(({ rate }) => rate)),
});
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Meter {
  /** With `counted`, each page counts WebGL's work from its start, until `setCounting(false)`. */
  static async open(browser, counted = true) {
    const viewport = { width: 360, height: 740 };
    const page = await browser.newPage({ viewport, deviceScaleFactor: 2, hasTouch: true, locale: 'en-US' });
    const counter = counted ? `(${String(switchable)})(${String(countGl)})` : '';
    await page.addInitScript(`(${String(watchFrames)})(); ${counter}`);
    const tab = await page.context().newCDPSession(page);
    await tab.send('Performance.enable');
    return Object.assign(new Meter(), { page, tab, system: await browser.newBrowserCDPSession() });
  }

  setCounting(on) {
    return this.page.evaluate((value) => window.setCounting(value), on);
  }

  /** With no frame on its way, so that time and frames are those of the same work. With `holds`, none follows. */
  async read(holds = false) {
    // Lighter than Playwright's own way, whose cost would be counted as the page's.
    const call = async (expression) => (await this.tab.send('Runtime.evaluate', { expression })).result.value;
    const frames = await call('holdFrames()');
    await sleep(50);
    const [{ processInfo }, { metrics }] = await Promise.all([
      this.system.send('SystemInfo.getProcessInfo'),
      this.tab.send('Performance.getMetrics'),
    ]);
    const raster = processInfo.find(({ type }) => type === 'GPU').cpuTime * 1000;
    const main = metrics.find(({ name }) => name === 'ThreadTime').value * 1000;
    if (!holds) await call('releaseFrames()');
    return { frames, raster, main };
  }

  /** CPU milliseconds for each frame of `act`, in the GPU process and on the main thread, and frames a second. */
  async cost(act, holds = false) {
    const before = await this.read();
    const began = performance.now();
    await act();
    const seconds = (performance.now() - began) / 1000;
    const after = await this.read(holds);
    const each = (key) => (after[key] - before[key]) / (after.frames - before.frames);
    return { raster: each('raster'), main: each('main'), rate: (after.frames - before.frames) / seconds };
  }

  /** The cost of `ms` left alone, after which no frame is drawn until the next reading. */
  async idle(ms) {
    // A page that has been held back takes a few frames to get into its stride.
    await this.tab.send('Runtime.evaluate', { expression: 'releaseFrames()' });
    await sleep(150);
    return this.cost(() => sleep(ms), true);
  }

  /** The most draw calls and bytes sent in any one frame of `act`, and the programs linked in all. */
  async counts(act) {
    await this.page.evaluate(() => {
      const reset = () => Object.assign(window.glCounts, { draws: 0, bytes: 0, links: 0 });
      const most = { draws: 0, bytes: 0, links: 0 };
      reset();
      window.most = most;
      window.afterFrame = () => {
        for (const name of Object.keys(most)) most[name] = Math.max(most[name], window.glCounts[name]);
        reset();
      };
    });
    const cost = await this.cost(act);
    return { ...cost, ...(await this.page.evaluate(() => window.most)) };
  }
}

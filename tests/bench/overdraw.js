// How many times each layer covers the screen, counted by drawing it with a shader that adds one to a pixel.
import { Meter, sleep } from './meter.js';
import { midGame } from './scenes.js';

/** Runs in the page. While `window.cover` is an object, each layer's cover is noted in it. */
function countCover() {
  // Each layer by an attribute that none after it has.
  const layers = Object.entries({
    aRoot: 'grass',
    aBehind: 'floor and pools',
    aMotion: 'turf',
    aLamps: 'edges',
    aFace: 'block',
    aCloud: 'clouds',
    aStrip: 'sky and land',
    aStyle: 'outlines',
    aLight: 'props',
    aPathX: 'wildlife',
    aTint: 'particles',
    aGlyph: 'digits',
  });
  const { prototype } = WebGL2RenderingContext;
  // oxlint-disable-next-line typescript/unbound-method
  const { shaderSource, attachShader } = prototype;
  const names = new WeakMap();
  prototype.shaderSource = function (shader, text) {
    const isVertex = text.includes('gl_Position');
    if (isVertex) names.set(shader, layers.find(([name]) => text.includes(`vec4 ${name};`))?.[1] ?? 'others');
    shaderSource.call(this, shader, isVertex ? text : 'void main() { gl_FragColor = vec4(1.0 / 255.0); }');
  };
  prototype.attachShader = function (program, shader) {
    if (names.has(shader)) names.set(program, names.get(shader));
    attachShader.call(this, program, shader);
  };
  for (const method of ['drawElements', 'drawElementsInstanced']) {
    const draw = prototype[method];
    prototype[method] = function (...args) {
      if (!window.cover) return;
      const { width, height } = this.canvas;
      const scissored = this.isEnabled(this.SCISSOR_TEST);
      this.disable(this.SCISSOR_TEST);
      this.clearColor(0, 0, 0, 0);
      this.clear(this.COLOR_BUFFER_BIT);
      if (scissored) this.enable(this.SCISSOR_TEST);
      this.enable(this.BLEND);
      this.blendFunc(this.ONE, this.ONE);
      draw.apply(this, args);
      const pixels = new Uint8Array(width * height * 4);
      this.readPixels(0, 0, width, height, this.RGBA, this.UNSIGNED_BYTE, pixels);
      let sum = 0;
      for (let byte = 0; byte < pixels.length; byte += 4) sum += pixels[byte];
      const name = names.get(this.getParameter(this.CURRENT_PROGRAM));
      window.cover[name] = (window.cover[name] ?? 0) + sum / width / height;
    };
  }
}

/** The most covered of the frames in the next `ms`. */
async function coverOf(page, ms) {
  await page.evaluate(() => {
    window.cover = {};
    window.most = { all: 0 };
    window.afterFrame = () => {
      const all = Object.values(window.cover).reduce((sum, share) => sum + share, 0);
      if (all > window.most.all) window.most = { all, ...window.cover };
      window.cover = {};
    };
  });
  await sleep(ms);
  const cover = Object.entries(await page.evaluate(() => window.most));
  return Object.fromEntries(cover.map(([name, share]) => [name, Number(share.toFixed(2))]));
}

export async function reportOverdraw(browser) {
  const { page } = await Meter.open(browser, false);
  await page.addInitScript(countCover);
  const rows = {};
  for (const [name, setup] of Object.entries({
    fitted: { tile: null },
    rim: { centre: [15, 19] },
    idle: {},
  })) {
    const mine = await midGame(page, { ...setup, link: 'quality=high' });
    await sleep(2000);
    rows[name] = await coverOf(page, 400);
    if (name !== 'idle') continue;
    await page.evaluate((cell) => window.isoMines.send('dig', ...cell), mine);
    rows.blast = await coverOf(page, 2000);
  }
  console.table(rows);
  await page.context().close();
}

import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The harness as one script, built with the game's own settings. */
export async function buildHarness() {
  const [{ output }] = await build({
    configFile: here('../../../vite.config.ts'),
    root: here('../../..'),
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      minify: false,
      lib: { entry: here('harness.ts'), formats: ['iife'], name: 'unused' },
    },
  });
  return output[0].code;
}

/**
 * Runs in the page, before the harness: time stands still until `advance` is called, and chance is seeded,
 * so that a picture is the same on a busy machine as on an idle one.
 */
function stopTime() {
  let now = 1000;
  let queue = [];
  let chance = 1;
  performance.now = () => now;
  Math.random = () => {
    chance = (chance * 48271) % 2147483647;
    return chance / 2147483647;
  };
  window.requestAnimationFrame = (callback) => queue.push(callback);
  window.framesAsked = () => queue.length;
  window.advance = (ms, step = ms) => {
    for (let left = ms; left > 1e-6; left -= step) {
      now += Math.min(step, left);
      const due = queue;
      queue = [];
      for (const callback of due) callback(now);
    }
  };
}

/**
 * Runs in the page. The browser clears the canvas once it has shown it, which under `advance` comes at no fixed
 * time. Pixels that are only blended over would then depend on the frames before.
 */
function clearEachFrame() {
  let drawnAt = -1;
  function clearOnce(gl) {
    if (drawnAt === performance.now() || gl.getParameter(gl.FRAMEBUFFER_BINDING) !== null) return;
    drawnAt = performance.now();
    const isScissored = gl.isEnabled(gl.SCISSOR_TEST);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
    if (isScissored) gl.enable(gl.SCISSOR_TEST);
  }
  function clearBeforeDraws(owner, methods, gl) {
    for (const name of Object.keys(methods).filter((each) => /^draw(Arrays|Elements)/.test(each))) {
      const draw = methods[name];
      owner[name] = function (...args) {
        clearOnce(gl ?? this);
        draw.apply(this, args);
      };
    }
  }
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext])
    clearBeforeDraws(prototype, prototype);
  // In WebGL 1, instanced draws belong to an extension.
  // oxlint-disable-next-line typescript/unbound-method
  const { getExtension } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (extension) clearBeforeDraws(extension, Object.getPrototypeOf(extension), this);
    return extension;
  };
}

export async function openHarness(page, script, before = []) {
  await page.goto('about:blank');
  await page.setContent('<meta name="viewport" content="width=device-width"><body style="margin:0">');
  for (const setup of [stopTime, clearEachFrame, ...before]) await page.evaluate(setup);
  await page.addScriptTag({ content: script });
  await page.evaluate(async () => {
    window.harness = await window.harness;
  });
}

import { expect, test } from '@playwright/test';
import { openLab } from '../audio/harness/page.js';

/** Runs in the page: the real module on a real AudioContext, with every context and node counted. */
function setup() {
  const contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      contexts.push(this);
    }
  };
  const bus = lab.createBus();
  const nodes = lab.watchNodes();
  const sound = lab.createSound(bus, lab.panOf, lab.FULL);
  // As in the game, a scene comes first, and its music is fetched then.
  bus.emit('scene', { terrain: 'summer', seed: 0, blend: false });
  const show = (phase) => bus.emit('view', lab.position({ phase }), []);
  const fire = (name) => bus.emit(...lab.everyEffect()[name]);
  /** How many sources an effect starts. */
  const sourcesOf = (name) => {
    const before = nodes.started;
    fire(name);
    return nodes.started - before;
  };
  const hide = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  Object.assign(window, { contexts, nodes, sound, show, fire, sourcesOf, hide });
  show('playing');
  fire('blast');
  sound.setVolumes(lab.FULL);
  hide(false);
  window.dispatchEvent(new Event('pointerdown'));
}

const states = (page) => expect.poll(() => page.evaluate(() => contexts.map(({ state }) => state)));
const digSources = (page) => expect.poll(() => page.evaluate(() => sourcesOf('dig')));

async function openSounding(page) {
  await openLab(page, setup);
  await page.mouse.click(50, 50);
  await digSources(page).toBeGreaterThan(0);
}

for (const [name, gesture] of Object.entries({
  click: (page) => page.mouse.click(50, 50),
  key: (page) => page.keyboard.press('f'),
  tap: (page) => page.touchscreen.tap(50, 50),
})) {
  test.describe(() => {
    test.use({ hasTouch: name === 'tap' });
    test(`there is no context before a gesture, and a ${name} starts one`, async ({ page }) => {
      await openLab(page, setup);
      await states(page).toEqual([]);
      await gesture(page);
      await states(page).toEqual(['running']);
      await digSources(page).toBeGreaterThan(0);
    });
  });
}

test('the move that wakes the device is heard', async ({ page }) => {
  await openLab(page, setup);
  await page.evaluate(() => {
    // However slow the machine, the move stays fresh.
    performance.now = () => 0;
    addEventListener('pointerdown', () => {
      fire('blast');
      window.startedInGesture = nodes.started;
    });
  });
  await page.mouse.click(50, 50);
  // In a calm Summer only the blast has a sawtooth.
  await page.waitForFunction(() => [...nodes.live].some((node) => node.type === 'sawtooth'));
  expect(await page.evaluate(() => startedInGesture)).toBe(0);
});

test('hiding, pausing and muting each stop the device until they end', async ({ page }) => {
  await openSounding(page);
  const ways = [
    (on) => hide(on),
    (on) => show(on ? 'paused' : 'playing'),
    (on) => sound.setVolumes({ ...lab.FULL, muted: on }),
  ];
  for (const hush of ways) {
    await page.evaluate(hush, true);
    await states(page).toEqual(['suspended']);
    await page.mouse.click(50, 50);
    expect(await page.evaluate(() => [sourcesOf('tap'), contexts[0].state])).toEqual([0, 'suspended']);
    await page.evaluate(hush, false);
    await states(page).toEqual(['running']);
    await digSources(page).toBeGreaterThan(0);
  }
});

test('after a call, each gesture retries a failing resume, and nothing has queued up', async ({ page }) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await openSounding(page);
  await page.evaluate(async () => {
    window.tries = 0;
    contexts[0].resume = () => Promise.reject(new Error(`refusal ${++tries}`));
    const stopped = new Promise((done) => contexts[0].addEventListener('statechange', done));
    await Promise.all([contexts[0].suspend(), stopped]);
  });
  for (const count of [1, 2, 3]) {
    await page.keyboard.press('f');
    expect(await page.evaluate(() => [tries, sourcesOf('blast'), sourcesOf('cascade')])).toEqual([
      count,
      0,
      0,
    ]);
  }
  const before = await page.evaluate(() => {
    const later = performance.now() + 1000;
    performance.now = () => later;
    delete contexts[0].resume;
    window.woken = new Promise((done) =>
      contexts[0].addEventListener('statechange', () => done(nodes.started)),
    );
    return nodes.started;
  });
  await page.keyboard.press('f');
  // At most a bar of ambience; the blast alone would start more.
  expect((await page.evaluate(() => woken)) - before).toBeLessThanOrEqual(8);
  await digSources(page).toBeGreaterThan(0);
  expect(errors).toEqual([]);
});

test('a running context with a frozen clock is restarted, and replaced if it stays frozen', async ({
  page,
}) => {
  await openSounding(page);
  const freeze = (isCurable) =>
    page.evaluate((thaws) => {
      const [context] = contexts;
      window.seen = [];
      Object.defineProperty(context, 'currentTime', { value: context.currentTime, configurable: true });
      context.onstatechange = () => {
        seen.push(context.state);
        if (thaws) delete context.currentTime;
      };
    }, isCurable);
  const seenStates = () => expect.poll(() => page.evaluate(() => seen));

  await freeze(true);
  await seenStates().toEqual(['suspended', 'running']);
  await digSources(page).toBeGreaterThan(0);

  await freeze(false);
  await seenStates().toEqual(['suspended', 'running', 'closed']);
  await page.keyboard.press('f');
  await states(page).toEqual(['closed', 'running']);
  await digSources(page).toBeGreaterThan(0);
});

test('a context that the browser closed is replaced at the next gesture', async ({ page }) => {
  await openSounding(page);
  await page.evaluate(() => contexts[0].close());
  await page.keyboard.press('f');
  await states(page).toEqual(['closed', 'running']);
  await digSources(page).toBeGreaterThan(0);
});

test('without Web Audio, or with a device that cannot open, the game goes on in silence', async ({
  page,
}) => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  for (const fault of ['missing', 'broken']) {
    await openLab(page);
    await page.evaluate((fault) => {
      function broken() {
        throw new DOMException('No audio device', 'NotSupportedError');
      }
      window.AudioContext = fault === 'broken' ? broken : undefined;
      window.nodes = lab.watchNodes();
      window.bus = lab.createBus();
      window.sound = lab.createSound(bus, lab.panOf, lab.FULL);
    }, fault);
    await page.mouse.click(50, 50);
    const started = await page.evaluate(() => {
      for (const notice of Object.values(lab.everyEffect())) bus.emit(...notice);
      sound.setVolumes(lab.only('music'));
      return nodes.started;
    });
    expect(started).toBe(0);
  }
  expect(errors).toEqual([]);
});

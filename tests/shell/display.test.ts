import { createNanoEvents } from 'nanoevents';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Display } from '../../src/shell/display/display';

const SCENE = { hour: 'dusk', terrain: 'mars', seed: 4, blend: true };
const VIEW = { phase: 'playing' };
const ZOOMED = { x: 3, y: 5, tileWidth: 70, fitted: false };

/** Notes in `told` the last of each thing that it is told. */
function fakeSurface(kind, bus) {
  const told = {};
  const note = (name) => (value) => (told[name] = value);
  for (const name of ['scene', 'view']) bus.on(name, note(name));
  const surface = {
    kind,
    told,
    hasDrawn: true,
    camera: { save: () => told.camera, restore: note('camera'), setInsets: note('insets') },
    setGraphics: note('graphics'),
    setFocus: note('focus'),
    setOverlay: note('overlay'),
    setDrift: note('drift'),
    setFrameListener() {},
    reloadTerrain: vi.fn(),
    destroy: vi.fn(),
    onContextChange: (listener) => (surface.setLost = listener),
    onFailure: (listener) => (surface.fail = listener),
  };
  return surface;
}

async function open(network = { isUp: true }) {
  const bus = createNanoEvents();
  const [made, notices] = [[], []];
  const make = (kind, relay) => made[made.push(fakeSurface(kind, relay)) - 1];
  async function fetched(part, value) {
    await network.hanging?.[part];
    return network.isUp ? value : Promise.reject(new Error('offline'));
  }
  const display = new Display({
    bus,
    graphics: { quality: 'high' },
    loadStage: () => fetched('stage', async (relay) => make('stage', relay)),
    loadTerrain: () => fetched('terrain'),
    createPlain: (relay) => make('plain', relay),
    notify: (notice) => notices.push(notice),
  });
  await display.replace();
  bus.emit('scene', SCENE);
  bus.emit('view', VIEW, []);
  return { bus, display, made, notices, shown: () => made.at(-1), network };
}

const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { hidden: false });
  for (const level of ['error', 'warn']) vi.spyOn(console, level).mockImplementation(() => {});
});
afterEach(() => void vi.useRealTimers());

test('within 5 s of a loss a new stage has been told all that the old one was', async () => {
  const { display, made, notices, shown } = await open();
  display.camera.setInsets({ top: 9 });
  display.camera.restore(ZOOMED);
  display.setFocus({ cell: 7, pressed: [] });
  display.setOverlay({ safe: [2] });
  display.setDrift(true);
  shown().setLost(true);
  expect(display.isLost.value).toBe(true);
  await wait(5000);
  expect(made.map(({ destroy }) => destroy.mock.calls.length)).toEqual([1, 0]);
  expect(shown().told).toEqual({ ...made[0].told, scene: { ...SCENE, blend: false } });
  expect([display.isLost.value, display.camera.save(), notices]).toEqual([false, ZOOMED, []]);
});

test('repeated losses lower the quality and then give the plain grid; rare ones change nothing', async () => {
  const { made, notices, shown } = await open();
  const loseAfter = async (ms) => {
    await wait(ms);
    const stage = shown();
    stage.setLost(true);
    await wait(100);
    if (stage === shown()) stage.setLost(false);
    return `${shown().kind} ${shown().told.graphics.quality}`;
  };
  for (let loss = 0; loss < 6; loss++) await loseAfter(61_000);
  expect(made).toHaveLength(1);
  expect([await loseAfter(5), await loseAfter(5), await loseAfter(5)]).toEqual([
    'stage high',
    'stage low',
    'plain low',
  ]);
  expect(notices).toEqual(['graphicsLowered', 'graphicsFailed']);
});

test('a context lost in the background counts for nothing, and is replaced on return', async () => {
  const { made, shown } = await open();
  for (let trip = 1; trip < 6; trip++) {
    document.hidden = true;
    shown().setLost(true);
    await wait(6000);
    expect(made).toHaveLength(trip);
    document.hidden = false;
    await wait(4000);
  }
  expect([made.length, shown().told.graphics.quality]).toEqual([6, 'high']);
});

test('a stage that throws at a view or an overlay does not stop the game', async () => {
  const { bus, display, made, shown } = await open();
  const next = { phase: 'won' };
  Object.defineProperty(shown().told, 'view', { writable: false });
  bus.emit('view', next, []);
  display.setOverlay({ mines: [1] });
  await wait(0);
  expect(made).toHaveLength(2);
  expect(shown().told).toMatchObject({ view: next, overlay: { mines: [1] } });
});

test('without its code or its first terrain the game is on the plain grid, until a retry works', async () => {
  const { notices, shown, network } = await open({ isUp: false });
  await wait(100_000);
  expect([shown().kind, shown().told.view, notices]).toEqual(['plain', VIEW, ['stageMissing']]);
  network.isUp = true;
  await wait(30_000);
  expect([shown().kind, shown().told.view]).toEqual(['stage', VIEW]);

  shown().hasDrawn = false;
  shown().fail('download');
  await wait(0);
  expect(shown().kind).toBe('plain');
  await wait(2000);
  expect(shown().kind).toBe('stage');
});

test('a download that hangs gives the plain grid and a message, and the stage when it ends', async () => {
  for (const part of ['stage', 'terrain']) {
    let arrive;
    const opening = open({ isUp: true, hanging: { [part]: new Promise((resolve) => (arrive = resolve)) } });
    await wait(part === 'stage' ? 12_000 : 0);
    const { display, notices, shown } = await opening;
    Object.assign(shown(), { hasDrawn: false, drawn: () => new Promise(() => {}) });
    const onDrawn = vi.fn();
    void display.drawn().then(onDrawn);
    await wait(12_000);
    expect([shown().kind, shown().told.view, notices]).toEqual(['plain', VIEW, ['stageMissing']]);
    expect(onDrawn).toHaveBeenCalled();
    await wait(100_000);
    arrive();
    await wait(30_000);
    expect([shown().kind, notices]).toEqual(['stage', ['stageMissing', null]]);
  }
});

test('a later terrain that fails to load leaves the picture, and is asked for again', async () => {
  const { made, notices, shown } = await open();
  shown().fail('download');
  await wait(2000);
  expect([made.length, notices]).toEqual([1, ['stageMissing', null]]);
  expect(shown().reloadTerrain).toHaveBeenCalledOnce();
});

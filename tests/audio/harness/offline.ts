import { createNanoEvents } from 'nanoevents';
import { createSound } from '../../../src/audio/sound';
import { seededRandom } from '../../../src/core/random';
import { TERRAIN_IDS } from '../../../src/terrains';
import { musicOf } from '../../../src/terrains/load-music';

const files = import.meta.glob('../../../src/terrains/*/music.ts', { eager: true, import: 'music' });
/** Each terrain's music, by id. */
export const TERRAINS = new Map(TERRAIN_IDS.map((id) => [id, files[`../../../src/terrains/${id}/music.ts`]]));

export const RATE = 24_000;
export const FULL = { music: 1, ambience: 1, effects: 1, muted: false };
export const only = (channel) => ({ music: 0, ambience: 0, effects: 0, muted: false, [channel]: 1 });
export const createBus = createNanoEvents;
/** Rows of 31 cells run from the far left to the far right. */
export const panOf = (cell) => (cell % 31) / 15 - 1;

function replaced(changes) {
  const undo = changes.map(([object, name, value]) => {
    const before = Object.getOwnPropertyDescriptor(object, name);
    Object.defineProperty(object, name, { value, configurable: true, writable: true });
    return () => (before ? Object.defineProperty(object, name, before) : delete object[name]);
  });
  return () => undo.forEach((step) => step());
}

/**
 * Renders `createSound` into samples. Its timers run on the offline clock, and its chance is seeded.
 * The device never really suspends here, so any silence is the mixer's own.
 *
 * `script` holds `[seconds, notice, ...arguments]`; the notice `volumes` calls `setVolumes`, and `stall`
 * keeps all timers from running for that many seconds; `call` runs a function.
 */
export async function render({
  seconds,
  script = [],
  volumes = FULL,
  terrain = 'summer',
  seed = 1,
  rate = RATE,
}) {
  await Promise.all(TERRAIN_IDS.map((id) => musicOf(id).load()));
  const context = new OfflineAudioContext(2, Math.round(seconds * rate), rate);
  const [pauseAt, goOn] = [context.suspend.bind(context), context.resume.bind(context)];
  const bus = createBus();
  const timers = new Set();
  let stalledUntil = 0;
  const timer = (run, ms = 0, period) => {
    const entry = { run, at: context.currentTime + ms / 1000, period };
    timers.add(entry);
    return entry;
  };
  const gestures = [];
  const restore = replaced([
    [window, 'AudioContext', new Proxy(AudioContext, { construct: () => context })],
    [window, 'setTimeout', (run, ms) => timer(run, ms)],
    [window, 'setInterval', (run, ms) => timer(run, ms, ms / 1000)],
    [window, 'clearTimeout', (entry) => timers.delete(entry)],
    [window, 'clearInterval', (entry) => timers.delete(entry)],
    [window, 'addEventListener', (_, listener) => gestures.push(listener)],
    [document, 'addEventListener', () => {}],
    [navigator, 'userActivation', { hasBeenActive: true }],
    [performance, 'now', () => context.currentTime * 1000],
    [Math, 'random', seededRandom(seed)],
    [context, 'state', 'running'],
    [context, 'suspend', () => new Promise(() => {})],
    [context, 'addEventListener', () => {}],
  ]);

  try {
    const sound = createSound(bus, panOf, volumes);
    const own = {
      call: (run) => run(),
      volumes: (next) => sound.setVolumes(next),
      stall: (time) => (stalledUntil = context.currentTime + time),
    };
    const waiting = [...script].sort((a, b) => a[0] - b[0]);
    const nextTimer = () => Math.max(stalledUntil, Math.min(...[...timers].map(({ at }) => at)));
    const runDue = () => {
      const now = context.currentTime;
      while (waiting[0]?.[0] <= now) {
        const [, name, ...details] = waiting.shift();
        if (own[name]) own[name](...details);
        else bus.emit(name, ...details);
      }
      for (const entry of now < stalledUntil ? [] : timers) {
        if (entry.at > now) continue;
        if (entry.period) entry.at = now + entry.period;
        else timers.delete(entry);
        entry.run();
      }
      // Rendering can stop only between blocks of 128 samples.
      return (
        (Math.floor((Math.min(nextTimer(), waiting[0]?.[0] ?? Infinity) * rate) / 128) + 1) * (128 / rate)
      );
    };
    const stopAt = async (time) => {
      if (time >= seconds - 0.01) return;
      await pauseAt(time - 64 / rate);
      const later = stopAt(runDue());
      await goOn();
      await later;
    };
    bus.emit('scene', { terrain, seed, blend: false });
    gestures[0]();
    const stops = stopAt(runDue());
    const [buffer] = await Promise.all([context.startRendering(), stops]);
    const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
    return { left, right, mono: left.map((value, index) => (value + right[index]) / 2) };
  } finally {
    restore();
  }
}

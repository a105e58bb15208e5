import type { Bus, Scene } from '../core/bus';
import { DEFAULT_TERRAIN } from '../terrains';
import { createEngine, type Engine, fetchMusic, type SoundEvent } from './engine';
import { CALM, musicMoodOf } from './layers';
import { CHANNELS, FADE_OUT_SECONDS, type Volumes } from './mixer';
import { stallCheck } from './stall';

export type { Volumes };

export interface Sound {
  setVolumes(volumes: Volumes): void;
}

const TICK_MS = 500;
/** A finger unlocks audio as it lifts, a mouse as it is pressed; browsers differ in which event counts. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];
/** The move that wakes the device still sounds, if the device wakes within this time. */
const FRESH_MS = 300;

/** The game's sound. It decides when the device runs; `panOf` is a cell's place on screen, −1 to 1. */
export function createSound(bus: Bus, panOf: (cell: number) => number, volumes: Volumes): Sound {
  if (typeof AudioContext === 'undefined') return { setVolumes() {} };

  let levels = { ...volumes };
  let scene: Scene = { terrain: DEFAULT_TERRAIN, seed: 0, blend: false };
  let mood = CALM;
  let paused = false;
  let gestured = false;
  let context: AudioContext | undefined;
  let engine: Engine | undefined;
  let checkStall: (() => void) | undefined;
  /** Set while there is sound. */
  let ticker: ReturnType<typeof setInterval> | undefined;
  let suspendTimer: ReturnType<typeof setTimeout> | undefined;
  let waiting: { soundEvent: SoundEvent; at: number }[] = [];

  const isWanted = () =>
    gestured && !paused && !document.hidden && !levels.muted && CHANNELS.some((name) => levels[name] > 0);
  const stillFresh = () => waiting.filter(({ at }) => performance.now() < at + FRESH_MS);

  /** Brings the device into line with what is wanted. A failure is left for the next gesture to retry. */
  function update() {
    if (isWanted()) {
      if (!context || context.state === 'closed') connect();
      if (context?.state !== 'running') context?.resume().catch(() => {});
    }
    startOrStop();
  }

  function connect() {
    stop();
    engine = undefined;
    try {
      context = new AudioContext();
      context.addEventListener('statechange', startOrStop);
      checkStall = stallCheck(context, update);
    } catch {
      context = undefined;
    }
  }

  function startOrStop() {
    if (context?.state !== 'running') return stop();
    if (isWanted()) {
      // The gesture, the graph, the move's sound and the first bar are four short tasks, not one long one.
      if (engine) start(engine);
      else setTimeout(build);
      return;
    }
    stop();
    suspendTimer ??= setTimeout(suspend, 2000 * FADE_OUT_SECONDS);
  }

  function build() {
    if (context) engine ??= createEngine(context, panOf, levels);
    setTimeout(startOrStop);
  }

  function start(ready: Engine) {
    if (ticker !== undefined) return;
    clearTimeout(suspendTimer);
    suspendTimer = undefined;
    const tick = () => ready.advance(scene, mood);
    ticker = setInterval(() => {
      tick();
      checkStall?.();
    }, TICK_MS);
    ready.setAudible(true);
    ready.play(
      scene,
      stillFresh().map(({ soundEvent }) => soundEvent),
    );
    waiting = [];
    setTimeout(() => ticker !== undefined && tick());
  }

  function stop() {
    if (ticker === undefined) return;
    clearInterval(ticker);
    ticker = undefined;
    engine?.setAudible(false);
    engine?.endEffects();
  }

  function suspend() {
    suspendTimer = undefined;
    // If sound is wanted again before the device has stopped, `update` starts it anew.
    if (!isWanted()) context?.suspend().then(update, () => {});
  }

  function play(soundEvents: readonly SoundEvent[]) {
    if (soundEvents.length === 0 || !isWanted()) return;
    if (ticker !== undefined) engine?.play(scene, soundEvents);
    else
      waiting = [
        ...stillFresh(),
        ...soundEvents.map((soundEvent) => ({ soundEvent, at: performance.now() })),
      ];
  }

  function onGesture() {
    gestured ||= navigator.userActivation?.hasBeenActive ?? true;
    update();
  }

  for (const name of GESTURES) window.addEventListener(name, onGesture, { capture: true, passive: true });
  document.addEventListener('visibilitychange', update);
  bus.on('scene', (next) => {
    scene = next;
    fetchMusic(scene);
    waiting = [];
    engine?.endEffects();
  });
  bus.on('view', (view, events) => {
    mood = musicMoodOf(view);
    if (paused !== (view.phase === 'paused')) {
      paused = !paused;
      update();
    }
    play(events);
  });
  bus.on('countdown', (seconds) => play(seconds === null ? [] : [{ type: 'countdown', seconds }]));
  bus.on('cue', (cue) => play([{ type: 'cue', cue }]));

  return {
    setVolumes(next) {
      // Ambience needs no sample: it is always there to be heard.
      const moved = (['music', 'effects'] as const).filter((channel) => next[channel] !== levels[channel]);
      levels = { ...next };
      engine?.setVolumes(levels);
      update();
      play(moved.map((channel) => ({ type: 'sample', channel })));
    },
  };
}

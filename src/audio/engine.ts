import type { Scene, SoundCue } from '../core/bus';
import { clamp } from '../core/clamp';
import type { GameEvent } from '../core/events';
import { randomSeed, seededRandom } from '../core/random';
import { musicOf } from '../terrains/load-music';
import type { Music } from '../terrains/music';
import { BAR, type Note, pitchOf } from '../terrains/note';
import { gustAt, windOf } from '../terrains/wind';
import { countdownNotes, cueNotes, eventNotes } from './effects';
import type { MusicMood } from './layers';
import { type Channel, createMixer, FADE_OUT_SECONDS, type Volumes } from './mixer';
import { createNoise } from './noise';
import { createSequencer } from './sequencer';
import { createVoicePool, LOOKAHEAD } from './voice-pool';

/** Something that sounds once. */
export type SoundEvent =
  | GameEvent
  | { type: 'cue'; cue: SoundCue }
  | { type: 'countdown'; seconds: number }
  /** A volume has been changed, and the player wants to hear how loud it is. */
  | { type: 'sample'; channel: Exclude<Channel, 'ambience'> };

export interface Engine {
  /** Keeps the score ahead of the audio clock. */
  advance(scene: Scene, mood: MusicMood): void;
  play(scene: Scene, soundEvents: readonly SoundEvent[]): void;
  endEffects(): void;
  setAudible(isAudible: boolean): void;
  setVolumes(volumes: Volumes): void;
}

/** The least time between two sounds of a kind, so that a replay at speed does not rattle. */
const GAP = 0.045;
const SAMPLE_GAP = 0.2;
/** Cells at the edge of the screen are not put in one ear only. */
const STEREO_WIDTH = 0.7;
/** Long enough for the layers to have left on their bar. */
const ENDING_DUCK = LOOKAHEAD + BAR + 0.5;
/** A win often brings an achievement and a level with it. Their tunes take turns. */
const FANFARES = new Set(['won', 'lost', 'achievement', 'level-up', 'unlock']);
const FANFARE_SPACING = 1.1;
const LONGEST_WAIT = 3.5;

const isEnding = ({ type }: SoundEvent) => type === 'won' || type === 'lost';

const kindOf = (soundEvent: SoundEvent) => (soundEvent.type === 'cue' ? soundEvent.cue : soundEvent.type);

/** A scene's music, if it has arrived. Otherwise it is asked for, again at each call after a failure. */
export function fetchMusic({ terrain }: Scene): Music | undefined {
  const music = musicOf(terrain);
  if (!music.value) music.load().catch(() => {});
  return music.value;
}

export function createEngine(
  context: AudioContext,
  panOf: (cell: number) => number,
  volumes: Volumes,
): Engine {
  const random = seededRandom(randomSeed(Math.random));
  const noise = createNoise(context, random);
  const mixer = createMixer(context, volumes);
  const sequencer = createSequencer(mixer.inputs, noise, random);
  const effects = createVoicePool(context, noise);
  const lastPlayed = new Map<string, number>();
  const stereoPanOf = (cell: number) => STEREO_WIDTH * clamp(panOf(cell) || 0, -1, 1);
  let space = 0;
  let nextFanfareAt = 0;
  /** The last terrain's music plays on until the next one's has arrived. */
  let music: Music | undefined;
  const musicFor = (scene: Scene) => (music = fetchMusic(scene) ?? music);

  function notesOf(soundEvent: SoundEvent, scene: Scene): Note[] {
    const terrain = musicFor(scene);
    if (!terrain) return [];
    switch (soundEvent.type) {
      case 'cue':
        return cueNotes(soundEvent.cue, terrain, random);
      case 'countdown':
        return countdownNotes(soundEvent.seconds, terrain);
      case 'sample': {
        const hz = pitchOf(terrain.scale, 3);
        return soundEvent.channel === 'music' ? terrain.lead(hz, 0.2) : terrain.chime(hz);
      }
      default:
        return eventNotes(soundEvent, terrain, random, stereoPanOf);
    }
  }

  /** How long a sound must wait; null if it is to be left out. */
  function delayOf(soundEvent: SoundEvent, now: number): number | null {
    const kind = kindOf(soundEvent);
    const gap = kind === 'sample' ? SAMPLE_GAP : GAP;
    if (now < (lastPlayed.get(kind) ?? -gap) + gap) return null;
    lastPlayed.set(kind, now);
    if (!FANFARES.has(kind)) return 0;
    const delay = isEnding(soundEvent) ? 0 : Math.max(0, nextFanfareAt - now);
    if (delay > LONGEST_WAIT) return null;
    nextFanfareAt = now + delay + FANFARE_SPACING;
    return delay;
  }

  return {
    advance(scene, mood) {
      const terrain = musicFor(scene);
      if (!terrain) return;
      if (space !== terrain.space) mixer.setSpace(terrain.space);
      space = terrain.space;
      const wind = windOf(scene.seed);
      sequencer.advance(terrain, mood, (seconds) => gustAt(wind, performance.now() / 1000 + seconds));
      effects.advance();
    },
    play(scene, soundEvents) {
      const now = context.currentTime;
      const written = soundEvents.flatMap((soundEvent) => {
        const delay = delayOf(soundEvent, now);
        if (delay === null) return [];
        const channel: Channel = soundEvent.type === 'sample' ? soundEvent.channel : 'effects';
        return [{ notes: notesOf(soundEvent, scene), delay, output: mixer.inputs[channel] }];
      });
      if (soundEvents.some(isEnding)) mixer.duck(ENDING_DUCK);
      // The device takes a buffer at a time, and an attack that lay within the last one would be lost.
      const start = context.currentTime + (context.baseLatency || 0.01) + 0.005;
      for (const { notes, delay, output } of written) effects.play(notes, start + delay, output);
      effects.advance();
    },
    endEffects() {
      effects.clear(FADE_OUT_SECONDS);
      nextFanfareAt = 0;
    },
    setAudible: (isAudible) => mixer.setAudible(isAudible),
    setVolumes: (next) => mixer.setVolumes(next),
  };
}

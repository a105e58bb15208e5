import { clamp } from '../core/clamp';
import type { GameEvent } from '../core/events';
import type { Cue, Scene } from '../core/notices';
import { randomSeed, seededRandom } from '../core/random';
import { musicOf } from '../terrains/load-music';
import type { Music } from '../terrains/music';
import { BAR, type Note, pitchOf } from '../terrains/note';
import { gustAt, windOf } from '../terrains/wind';
import { countdownNotes, cueNotes, eventNotes } from './effects';
import type { MusicMood } from './layers';
import { type Channel, CLOSING, createMixer, type Volumes } from './mixer';
import { createNoise } from './noise';
import { createSequencer } from './sequencer';
import { createVoices, LOOKAHEAD } from './voices';

/** Something that sounds once. */
export type Happening =
  | GameEvent
  | { type: 'cue'; cue: Cue }
  | { type: 'countdown'; seconds: number }
  /** A volume has been changed, and the player wants to hear how loud it is. */
  | { type: 'sample'; channel: Exclude<Channel, 'ambience'> };

export interface Engine {
  /** Keeps the score ahead of the audio clock. */
  advance(scene: Scene, mood: MusicMood): void;
  play(scene: Scene, happenings: readonly Happening[]): void;
  endEffects(): void;
  setOpen(open: boolean): void;
  setVolumes(volumes: Volumes): void;
}

/** The least time between two sounds of a kind, so that a replay at speed does not rattle. */
const GAP = 0.045;
const SAMPLE_GAP = 0.2;
/** Cells at the edge of the screen are not put in one ear only. */
const WIDTH = 0.7;
/** Long enough for the layers to have left on their bar. */
const ENDING_DUCK = LOOKAHEAD + BAR + 0.5;
/** A win often brings an achievement and a level with it. Their tunes take turns. */
const FANFARES = new Set(['won', 'lost', 'achievement', 'level-up', 'unlock']);
const TURN = 1.1;
const LONGEST_WAIT = 3.5;

const isEnding = ({ type }: Happening) => type === 'won' || type === 'lost';

const kindOf = (happening: Happening) => (happening.type === 'cue' ? happening.cue : happening.type);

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
  const effects = createVoices(context, noise);
  const lastPlayed = new Map<string, number>();
  const placeOf = (cell: number) => WIDTH * clamp(panOf(cell) || 0, -1, 1);
  let space = 0;
  let nextTurn = 0;
  /** The last terrain's music plays on until the next one's has arrived. */
  let music: Music | undefined;
  const musicFor = (scene: Scene) => (music = fetchMusic(scene) ?? music);

  function notesOf(happening: Happening, scene: Scene): Note[] {
    const terrain = musicFor(scene);
    if (!terrain) return [];
    switch (happening.type) {
      case 'cue':
        return cueNotes(happening.cue, terrain, random);
      case 'countdown':
        return countdownNotes(happening.seconds, terrain);
      case 'sample': {
        const hz = pitchOf(terrain.scale, 3);
        return happening.channel === 'music' ? terrain.lead(hz, 0.2) : terrain.chime(hz);
      }
      default:
        return eventNotes(happening, terrain, random, placeOf);
    }
  }

  /** How long a happening must wait; null if it is to be left out. */
  function delayOf(happening: Happening, now: number): number | null {
    const kind = kindOf(happening);
    const gap = kind === 'sample' ? SAMPLE_GAP : GAP;
    if (now < (lastPlayed.get(kind) ?? -gap) + gap) return null;
    lastPlayed.set(kind, now);
    if (!FANFARES.has(kind)) return 0;
    const delay = isEnding(happening) ? 0 : Math.max(0, nextTurn - now);
    if (delay > LONGEST_WAIT) return null;
    nextTurn = now + delay + TURN;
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
    play(scene, happenings) {
      const now = context.currentTime;
      const written = happenings.flatMap((happening) => {
        const delay = delayOf(happening, now);
        if (delay === null) return [];
        const channel: Channel = happening.type === 'sample' ? happening.channel : 'effects';
        return [{ notes: notesOf(happening, scene), delay, output: mixer.inputs[channel] }];
      });
      if (happenings.some(isEnding)) mixer.duck(ENDING_DUCK);
      // The device takes a buffer at a time, and an attack that lay within the last one would be lost.
      const start = context.currentTime + (context.baseLatency || 0.01) + 0.005;
      for (const { notes, delay, output } of written) effects.play(notes, start + delay, output);
      effects.advance();
    },
    endEffects() {
      effects.clear(CLOSING);
      nextTurn = 0;
    },
    setOpen: (open) => mixer.setOpen(open),
    setVolumes: (next) => mixer.setVolumes(next),
  };
}

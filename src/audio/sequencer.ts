import { type Random, randomSeed, seededRandom } from '../core/random';
import { bassAt, type Music } from '../terrains/music';
import { BAR, pitchOf } from '../terrains/note';
import { CALM, LAYERS, type MusicMood } from './layers';
import { tune } from './melody';
import type { Mixer } from './mixer';
import { drone, melody, rhythm, tension } from './parts';
import { createVoicePool, LOOKAHEAD } from './voice-pool';
import { createWind } from './wind';

export interface Sequencer {
  /** Schedules what is coming due. `gustIn` tells the wind that many seconds from now. */
  advance(terrainMusic: Music, mood: MusicMood, gustIn: (seconds: number) => number): void;
}

/** The time constant of a layer's fades: it is in, or out, within a bar. */
const FADE = 0.5;
const TERRAIN_FADE = 2;

/** Writes the score a bar at a time. Bars are counted on the audio clock alone, so frames cannot bend them. */
export function createSequencer(inputs: Mixer['inputs'], noise: AudioBuffer, random: Random): Sequencer {
  const { context } = inputs.music;
  const voices = createVoicePool(context, noise);
  const steerWind = createWind(inputs.ambience, noise);
  const fader = () => new GainNode(context, { gain: 0 });
  const faders = { rhythm: fader(), melody: fader(), tension: fader() };
  for (const layer of LAYERS) faders[layer].connect(inputs.music);
  // A random sequence for each part, so that one coming in does not change the others.
  const stream = () => seededRandom(randomSeed(random));
  const chance = { ambience: stream(), rhythm: stream(), melody: stream() };

  let origin = 0;
  let bar = 0;
  let played: Music | undefined;
  let before = CALM;
  let rhythmSince = 0;
  let bars = tune(chance.melody);

  function writeAmbience(terrainMusic: Music, mood: MusicMood, start: number, gust: number) {
    const pitch = (degree: number) => pitchOf(terrainMusic.scale, bassAt(terrainMusic, bar) + degree);
    voices.play(drone(terrainMusic, bar, chance.ambience), start, inputs.ambience);
    if (!mood.isWildlifeSilent)
      voices.play(terrainMusic.life(chance.ambience, { gust, pitch }), start, inputs.ambience);
  }

  function writeMusic(terrainMusic: Music, mood: MusicMood, start: number) {
    if (mood.rhythm && !before.rhythm) rhythmSince = bar;
    if (mood.melody && !before.melody) bars = tune(chance.melody);
    const parts = {
      rhythm: () => rhythm(terrainMusic, bar - rhythmSince, chance.rhythm),
      melody: () => melody(terrainMusic, bars.next().value, chance.melody),
      tension: () => tension(terrainMusic, mood.tension ? mood.tensionLevel : before.tensionLevel),
    };
    for (const layer of LAYERS) {
      faders[layer].gain.cancelScheduledValues(start).setTargetAtTime(Number(mood[layer]), start, FADE);
      // A layer that is leaving plays on through its fade.
      if (mood[layer] || before[layer]) voices.play(parts[layer](), start, faders[layer]);
    }
    before = mood;
  }

  return {
    advance(terrainMusic, mood, gustIn) {
      const now = context.currentTime;
      // Another terrain is another piece, which starts at once.
      if (terrainMusic !== played) {
        voices.clear(TERRAIN_FADE);
        played = terrainMusic;
        origin = now + 0.1;
        bar = 0;
        rhythmSince = 0;
      }
      // Bars that a stall let slip are skipped.
      bar = Math.max(bar, Math.ceil((now - origin) / BAR));
      const start = origin + bar * BAR;
      if (start < now + LOOKAHEAD) {
        writeAmbience(terrainMusic, mood, start, gustIn(start - now + BAR / 2));
        writeMusic(terrainMusic, mood, start);
        bar++;
      }
      steerWind(terrainMusic.wind, gustIn(LOOKAHEAD), now + LOOKAHEAD);
      voices.advance();
    },
  };
}

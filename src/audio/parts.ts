// What each part of the score plays in one bar.
import type { Random } from '../core/random';
import { bassAt, type Music } from '../terrains/music';
import { BAR, BEAT, between, type Note, pitchOf, placed, type Strike, semitones } from '../terrains/note';
import type { MelodyStep } from './melody';

/** Three soft tones that cross-fade into the next chord every second bar. */
export function drone(terrainMusic: Music, bar: number, random: Random): Note[] {
  if (bar % 2 === 1) return [];
  const bass = bassAt(terrainMusic, bar);
  const degrees = [bass - 5, bass - 2, bass + (random() < 0.5 ? 1 : 2)];
  return degrees.map((degree, index) => ({
    ...terrainMusic.drone,
    hz: pitchOf(terrainMusic.scale, degree),
    level: terrainMusic.drone.level * (1 - 0.25 * index),
    attack: 2.5,
    hold: 2 * BAR - 2.5,
    decay: 5,
    pan: [0, -0.4, 0.4][index],
  }));
}

const SECTION = 8;

/** Of each four sections, the first leaves out the ghost notes and the last keeps only the pulse. */
export function rhythm(terrainMusic: Music, bar: number, random: Random): Note[] {
  const section = Math.floor(bar / SECTION) % 4;
  const fill = bar % SECTION === SECTION - 1;
  const ghosts = fill ? 0.9 : ([0, 0.35, 0.6, 0][section] ?? 0);
  const drums = section === 3 && !fill ? terrainMusic.drums.slice(0, 1) : terrainMusic.drums;
  return drums.flatMap(({ pattern, notes }) => {
    const strikes = pattern.split('').flatMap((letter, sixteenth): Strike[] => {
      const strength = { X: 1, x: 0.55, '?': random() < ghosts ? 0.35 : 0 }[letter];
      return strength ? [[(sixteenth * BEAT) / 4, strength * between(random, 0.85, 1)]] : [];
    });
    if (strikes.length === 0) return [];
    // A slide cannot be struck twice, so such a drum takes a voice for each stroke.
    return notes.flatMap((note) =>
      note.slide ? strikes.flatMap(([at, strength]) => placed([note], at, strength)) : [{ ...note, strikes }],
    );
  });
}

export function melody(terrainMusic: Music, steps: readonly MelodyStep[], random: Random): Note[] {
  return steps.flatMap(({ eighth, length, degree }) => {
    const notes = terrainMusic.lead(pitchOf(terrainMusic.scale, degree), (length * BEAT) / 2);
    const accent = eighth % 4 === 0 ? 1 : 0.8;
    return placed(notes, (eighth * BEAT) / 2, accent * between(random, 0.8, 1));
  });
}

/** A swell that climbs the scale and brightens as the cells run out, with a minor ninth rubbing against it. */
export function tension(terrainMusic: Music, tensionLevel: number): Note[] {
  const hz = pitchOf(terrainMusic.scale, Math.floor(tensionLevel * 5) - 5);
  const swell = { attack: 2, hold: BAR - 2, decay: 3, slide: { from: semitones(-0.6), seconds: BAR } };
  const level = 0.013 + 0.017 * tensionLevel;
  const cutoff = [400, 1400 + 1600 * tensionLevel] as const;
  return [
    { ...swell, wave: 'sawtooth', hz, level, cutoff, pan: -0.25 },
    { ...swell, wave: 'sawtooth', hz: hz * semitones(0.14), level: level * 0.6, cutoff, pan: 0.25 },
    { ...swell, wave: 'triangle', hz: hz * semitones(13), level: level * (0.3 + 0.25 * tensionLevel) },
  ];
}

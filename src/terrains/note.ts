import type { Random } from '../core/random';

/** 80 beats a minute, four to the bar. All times in this module are in seconds. */
export const BEAT = 60 / 80;
export const BAR = 4 * BEAT;

/** One voice's worth of sound, as plain data. */
export interface Note {
  /** Noise is a band around `hz`, scaled to be as strong as a sine of the same `level`. */
  wave: 'sine' | 'triangle' | 'sawtooth' | 'square' | 'noise';
  hz: number;
  level: number;
  /** From the start of its bar or effect. */
  at?: number;
  attack?: number;
  hold?: number;
  /** The time to fall by 60 dB. */
  decay: number;
  /** Sounds several times on the same nodes, which makes a bar of drums or a cricket's chirp one voice. */
  strikes?: readonly Strike[];
  /** Slides to `hz` from that multiple of it. */
  slide?: { from: number; seconds: number };
  /** How narrow a band of noise is. */
  q?: number;
  /** A low-pass on a tone, in hertz at its start and at its end. */
  cutoff?: readonly [number, number];
  vibrato?: { hz: number; cents: number };
  pan?: number;
}

export type Strike = readonly [offset: number, strength: number];

/** A pitched sound of full strength. */
export type Instrument = (hz: number, seconds: number) => Note[];

/** A pentatonic scale: its root in hertz, and its five steps in semitones. */
export interface Scale {
  root: number;
  steps: readonly number[];
}

export const semitones = (count: number): number => 2 ** (count / 12);

/** Degree 0 is the root, 5 its octave, −1 the note below it. */
export function pitchOf({ root, steps }: Scale, degree: number): number {
  const octave = Math.floor(degree / steps.length);
  return root * 2 ** octave * semitones(steps[degree - octave * steps.length] ?? 0);
}

/** The same notes, later, weaker or somewhere else. */
export function placed(notes: readonly Note[], at: number, strength: number, pan?: number): Note[] {
  return notes.map((note) => ({
    ...note,
    at: (note.at ?? 0) + at,
    level: note.level * strength,
    pan: pan ?? note.pan,
  }));
}

export const between = (random: Random, low: number, high: number): number => low + (high - low) * random();
export const pick = <T>(random: Random, items: readonly T[]): T =>
  items[Math.floor(random() * items.length)] as T;
export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Uneven strikes that swell and die away within `seconds`: leaves, sand, sparks. */
export function scatter(random: Random, count: number, seconds: number): Strike[] {
  return times(count, (index) => [
    ((index + 0.7 * random()) / count) * seconds,
    Math.sin((Math.PI * (index + 0.5)) / count) * between(random, 0.35, 1),
  ]);
}

import type { Random } from '../core/random';
import { type Instrument, type Note, pitchOf, placed, type Scale } from './note';

/** A band of noise that the wind plays. It moves from the first of each pair in a lull to the second in a gale. */
export interface WindBand {
  hz: readonly [number, number];
  level: readonly [number, number];
  q: number;
}

export interface Drum {
  /** Sixteen sixteenths: `X` strong, `x` weak, `?` a ghost note that may be left out. */
  pattern: string;
  notes: readonly Note[];
}

/** What a terrain's wildlife can react to in a bar. */
export interface Moment {
  /** The wind, 0 to 1, in the middle of the bar. */
  gust: number;
  /** The pitch of a degree, counted from the drone's present bass. */
  pitch: (degree: number) => number;
}

/** How one terrain sounds, exported as `music` by its music.ts. */
export interface Music {
  scale: Scale;
  /** The degrees that the drone's bass walks through, two bars each. */
  basses: readonly number[];
  /** Reverberation, 0 to 1. */
  space: number;
  wind: readonly [WindBand, WindBand];
  drone: Pick<Note, 'wave' | 'level' | 'cutoff'>;
  /** A bar of what lives there. */
  life(random: Random, moment: Moment): Note[];
  /** The first is the pulse. */
  drums: readonly Drum[];
  /** Plays the melody, always on a triangle wave. */
  lead: Instrument;
  /** Plays the pitched effects. */
  chime(hz: number): Note[];
  /** What a spade sounds like here. */
  ground: readonly Note[];
}

export const bassAt = ({ basses }: Music, bar: number): number =>
  basses[Math.floor(bar / 2) % basses.length] ?? 0;

/** Degrees of the scale on the terrain's chime, `gap` seconds apart. */
export const arpeggio = (terrain: Music, degrees: readonly number[], gap: number): Note[] =>
  degrees.flatMap((degree, index) => placed(terrain.chime(pitchOf(terrain.scale, degree)), index * gap, 1));

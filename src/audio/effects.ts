// The sounds of moves and menus. Pitched ones keep to the terrain's scale, so they fit the music.

import type { SoundCue } from '../core/bus';
import type { GameEvent } from '../core/events';
import type { Random } from '../core/random';
import { arpeggio, type Music } from '../terrains/music';
import { between, type Note, pick, placed, times } from '../terrains/note';
import { blast, victory } from './endings';

type PanOf = (cell: number) => number;
type Opened = Extract<GameEvent, { type: 'opened' }>;
type Marked = Extract<GameEvent, { type: 'marked' }>;

/** A thud, a tap or a pop: a tone that falls or rises into its pitch at once. */
const knock = (hz: number, from: number, level: number, decay: number): Note => ({
  wave: 'triangle',
  hz,
  level,
  decay,
  slide: { from, seconds: 0.035 },
});
const tick = (hz: number, level: number, at = 0): Note => ({
  wave: 'noise',
  hz,
  q: 4,
  level,
  decay: 0.05,
  at,
});

/** No two are quite alike. */
function varied(notes: readonly Note[], random: Random): Note[] {
  const [pitch, strength] = [between(random, 0.92, 1.08), between(random, 0.85, 1)];
  return notes.map((note) => ({ ...note, hz: note.hz * pitch, level: note.level * strength }));
}

/** A run up the scale: the more cells, the longer and higher it goes. It travels with the wave. */
function cascade({ cells }: Opened, terrainMusic: Music, random: Random, panOf: PanOf): Note[] {
  const count = Math.min(11, Math.round(1.4 * Math.log2(cells.length)));
  const first = pick(random, [0, 1]);
  const run = times(count, (index) => {
    const cell = cells[Math.floor((index / count) * cells.length)] ?? 0;
    const note = arpeggio(terrainMusic, [first + index], 0);
    return placed(note, 0.03 + 0.06 * index, between(random, 0.55, 0.65) + 0.03 * index, panOf(cell));
  });
  const seconds = 0.06 * count;
  const slide = { from: 0.3, seconds };
  const sweep: Note = {
    wave: 'noise',
    hz: 900 + 150 * count,
    level: 0.003 * count,
    attack: seconds,
    decay: 0.6,
    slide,
  };
  return [...run.flat(), sweep];
}

function opened(event: Opened, terrainMusic: Music, random: Random, panOf: PanOf): Note[] {
  const spade = varied([knock(130, 1.9, 0.22, 0.16), ...terrainMusic.ground], random);
  const own = event.cause === 'gift' ? placed(arpeggio(terrainMusic, [8, 5], 0.1), 0, 0.7) : spade;
  const spread = event.depths.some((depth) => depth > 0);
  return [
    ...placed(own, 0, 1, panOf(event.origin)),
    ...(spread ? cascade(event, terrainMusic, random, panOf) : []),
  ];
}

function marked({ mark, was }: Marked): Note[] {
  if (mark === 'flag') {
    const cloth: Note = { wave: 'noise', hz: 1700, level: 0.03, at: 0.04, attack: 0.02, decay: 0.16 };
    return [knock(420, 1.7, 0.24, 0.14), tick(2400, 0.1), cloth];
  }
  if (was === 'flag') return [knock(680, 0.5, 0.17, 0.14), tick(1500, 0.04)];
  return [knock(mark === 'question' ? 880 : 560, 0.8, 0.13, 0.12)];
}

const CHORD = [tick(1900, 0.12), tick(2600, 0.1, 0.04), knock(520, 0.75, 0.1, 0.12)];
/** Two dull knocks, the second lower: "uh-uh". */
const REFUSAL: Note[] = [311, 262].map((hz, index) => ({
  wave: 'square',
  hz,
  level: 0.09,
  at: 0.11 * index,
  hold: 0.03,
  decay: 0.1,
  cutoff: [1100, 600],
}));

export function eventNotes(event: GameEvent, terrainMusic: Music, random: Random, panOf: PanOf): Note[] {
  switch (event.type) {
    case 'opened':
      return opened(event, terrainMusic, random, panOf);
    case 'marked':
      return placed(varied(marked(event), random), 0, 1, panOf(event.cell));
    case 'chorded':
      return placed(varied(CHORD, random), 0, 1, panOf(event.cell));
    case 'refused':
      return placed(varied(REFUSAL, random), 0, 1, panOf(event.cell));
    case 'lantern': {
      const slide = { from: 0.3, seconds: 0.3 };
      const flame: Note = { wave: 'noise', hz: 1400, level: 0.04, attack: 0.12, decay: 0.7, slide };
      const glow = arpeggio(terrainMusic, [5, pick(random, [7, 8]), 10], 0.13);
      return placed([flame, ...placed(glow, 0.08, 0.9)], 0, 1, panOf(event.cell));
    }
    case 'won':
      return victory(terrainMusic, random);
    case 'blast':
      return blast(panOf(event.cell), [], random, panOf);
    case 'lost':
      return blast(panOf(event.cell), event.mines, random, panOf);
  }
}

/** The last three seconds tick, each higher than the one before. */
export function countdownNotes(seconds: number, terrainMusic: Music): Note[] {
  if (seconds < 1 || seconds > 3) return [];
  return [tick(2000, 0.05), ...placed(arpeggio(terrainMusic, [8 - seconds], 0), 0, 0.55)];
}

export function cueNotes(cue: SoundCue, terrainMusic: Music, random: Random): Note[] {
  const run = (degrees: number[], gap: number, strength: number) =>
    placed(arpeggio(terrainMusic, degrees, gap), 0, strength * between(random, 0.9, 1));
  switch (cue) {
    case 'tap':
      return varied([knock(760, 1.3, 0.12, 0.08)], random);
    case 'open':
      return run([3, 5], 0.06, 0.35);
    case 'close':
      return run([5, 3], 0.06, 0.3);
    case 'hint':
      return run([7, 6, 9], 0.1, 0.55);
    case 'achievement':
      return run([5, 8, 7, 10], 0.11, 0.9);
    case 'level-up':
      return [...run([0, 2, 3, 5, 7, 8], 0.08, 0.75), ...placed(run([5, 8, 10], 0.015, 0.8), 0.56, 1)];
    case 'unlock':
      return [tick(1500, 0.14), tick(2300, 0.14, 0.07), ...placed(run([3, 5, 10], 0.12, 0.85), 0.18, 1)];
  }
}

import type { Random } from '../core/random';
import { pick } from '../terrains/note';

/** A note of the tune. Its place and length are in eighths, eight to the bar. */
export interface MelodyStep {
  eighth: number;
  length: number;
  degree: number;
}

const LOWEST = -1;
const HIGHEST = 7;
/** Two bars each: a digit starts a note and gives its length. All end with room to breathe. */
const RHYTHMS = [
  '2.2.3..16.......',
  '3..12.2.6.......',
  '112.4...2.4.....',
  '2.112.2.3..4....',
  '4...2.116.......',
  '3..3..2.2.4.....',
  '2.4...112.5.....',
  '6.....2.6.......',
  '114...114...3...',
  '3..14...113.....',
];
/** A states the theme, V varies it, B answers with something new, C comes home, and a dash rests. */
const FORMS = ['AV-BC-', 'A-V-C--', 'ABAC--', 'AV-C-', 'A-BV-C--'];
const MOVES = [-2, -1, -1, -1, 0, 1, 1, 1, 2];

/** Turns back at the ends of the range, where stopping would repeat a note. */
function within(degree: number): number {
  if (degree > HIGHEST) return 2 * HIGHEST - degree;
  return degree < LOWEST ? 2 * LOWEST - degree : degree;
}

function invent(random: Random): MelodyStep[] {
  let degree = pick(random, [0, 2, 3, 3, 5]);
  let move = 0;
  return [...pick(random, RHYTHMS).matchAll(/\d/g)].map((match) => {
    const step = { eighth: match.index, length: Number(match[0]), degree };
    // A leap is answered by a step back, and a repeated note by moving on.
    if (Math.abs(move) === 2) move = -Math.sign(move);
    else move = pick(random, move === 0 ? [-1, 1, 2] : MOVES);
    degree = within(degree + move);
    return step;
  });
}

/** The whole phrase a step or two away, or the same opening with another ending. */
function vary(phrase: MelodyStep[], random: Random): MelodyStep[] {
  const shift = pick(random, [-1, 1, 2]);
  const from = random() < 0.5 ? 0 : phrase.length - 2;
  return phrase.map((step, index) =>
    index < from ? step : { ...step, degree: within(step.degree + shift) },
  );
}

/** The same phrase, ending by step on the nearer root. */
function resolve(phrase: MelodyStep[]): MelodyStep[] {
  const before = phrase.at(-3)?.degree ?? 0;
  const root = before > 2 ? 5 : 0;
  const ending = [root, root + (before > root ? 1 : -1)];
  return phrase.map((step, index) => ({ ...step, degree: ending[phrase.length - 1 - index] ?? step.degree }));
}

/** An endless tune, a bar at a time. A theme often lasts into the next verse, so it can be recognised. */
export function* tune(random: Random): Generator<MelodyStep[], never> {
  let theme = invent(random);
  for (;;) {
    const phrases: Record<string, MelodyStep[]> = {
      A: theme,
      V: vary(theme, random),
      B: invent(random),
      C: resolve(theme),
    };
    for (const letter of pick(random, FORMS)) {
      const phrase = phrases[letter] ?? [];
      yield phrase.filter(({ eighth }) => eighth < 8);
      yield phrase.filter(({ eighth }) => eighth >= 8).map((step) => ({ ...step, eighth: step.eighth - 8 }));
    }
    theme = random() < 0.35 ? vary(theme, random) : invent(random);
  }
}

// Every merge here is commutative, associative and idempotent, so copies meet in any order and any number of times.
import type { LoggedGame } from '../logged-game';
import type { Best, CategoryRecords } from '../profile';
import type { Baseline, Progress } from './schema';

type Amounts = Record<string, number>;
type Rank = readonly (number | string)[];

const compare = (a: number | string, b: number | string) => (a < b ? -1 : Number(a > b));

/** The one whose rank is greater at the first place where they differ. */
function greater<Thing>(a: Thing, b: Thing, rankOf: (thing: Thing) => Rank): Thing {
  const other = rankOf(b);
  const order = rankOf(a).reduce<number>((found, value, at) => found || compare(value, other[at] ?? 0), 0);
  return order < 0 ? b : a;
}

/** The same for equal values, whatever the order of their keys. */
export const canonicalJson = (json: unknown): string =>
  JSON.stringify(json, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compare(a, b)))
      : value,
  );

const union = (a: readonly string[], b: readonly string[]) => [...new Set([...a, ...b])].sort();

/** One thing for each key, in the order of the keys. */
function mergeByKey<Thing>(
  things: Thing[],
  keyOf: (thing: Thing) => string,
  merge: (a: Thing, b: Thing) => Thing,
) {
  const merged = new Map<string, Thing>();
  for (const thing of things) {
    const known = merged.get(keyOf(thing));
    merged.set(keyOf(thing), known ? merge(known, thing) : thing);
  }
  return [...merged].sort(([a], [b]) => compare(a, b)).map(([, thing]) => thing);
}

export const byDate = (a: LoggedGame, b: LoggedGame): number => a.date - b.date || compare(a.id, b.id);

/** Two accounts of one game. If it was played to its end on two devices, the better end stands. */
export function mergeGame(a: LoggedGame, b: LoggedGame): LoggedGame {
  const kept = greater(a, b, (game) => {
    const text = canonicalJson({ ...game, patterns: undefined });
    return [Number(game.won), game.xp, Number(Boolean(game.counts)), text.length, text];
  });
  return a.patterns || b.patterns ? { ...kept, patterns: union(a.patterns ?? [], b.patterns ?? []) } : kept;
}

/** Oldest first. */
export const mergeGames = (a: readonly LoggedGame[], b: readonly LoggedGame[]): LoggedGame[] =>
  mergeByKey([...a, ...b], ({ id }) => id, mergeGame).sort(byDate);

function mergeAmounts(a: Amounts, b: Amounts): Amounts {
  const amounts = [...Object.entries(a), ...Object.entries(b)].filter(([, amount]) => amount > 0);
  return Object.fromEntries(
    mergeByKey(
      amounts,
      ([name]) => name,
      (x, y) => (x[1] < y[1] ? y : x),
    ),
  );
}

/** `sign` is 1 where more is better. Of two equal results, the earlier holds the record. */
const mergeBest = (a: Best | null, b: Best | null, sign: number) =>
  a && b
    ? greater(a, b, ({ value, date, gameId, beat = -1 }) => [sign * value, -date, gameId, beat])
    : (a ?? b);

export const categoryKey = ({ size, mode, noGuess, grade }: CategoryRecords): string =>
  [size, mode, noGuess, grade].join();

export function mergeBaselines(a: Baseline, b: Baseline): Baseline {
  return {
    highest: mergeAmounts(a.highest, b.highest),
    before: mergeAmounts(a.before, b.before),
    unlisted: mergeByKey(
      [...a.unlisted, ...b.unlisted],
      ({ until }) => `${until}`,
      (x, y) => ({ until: x.until, sums: mergeAmounts(x.sums, y.sums) }),
    ).map(({ until, sums }) => ({ until, sums: mergeAmounts(sums, {}) })),
    runs: greater(a.runs, b.runs, ({ date, streak, flagRun }) => [date, streak, flagRun]),
    achievements: union(a.achievements, b.achievements),
    records: mergeByKey([...a.records, ...b.records], categoryKey, (x, y) => ({
      ...greater(x, y, ({ level }) => [level]),
      time: mergeBest(x.time, y.time, -1),
      score: mergeBest(x.score, y.score, 1),
    })),
    dailiesTried: union(a.dailiesTried, b.dailiesTried),
  };
}

export const mergeProgress = (a: Progress, b: Progress): Progress => ({
  baseline: mergeBaselines(a.baseline, b.baseline),
  games: mergeGames(a.games, b.games),
});

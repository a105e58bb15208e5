import type { Pack, PackFile } from '../../packs/pack';
import { readPack } from '../../packs/reader/pack';
import type { Run, RunState } from '../../packs/run';
import { SHIPPED } from '../../packs/shipped';
import { StoredValue } from '../../shell/storage/stored-value';
import { backUp } from '../settings/backup';
import { type Book, OWN_PACKS, RECORDS, SAVES, type SavedRun } from './formats';

export const saves = backUp(new StoredValue(SAVES, { shown: null, runs: [] }));
export const books = backUp(new StoredValue(RECORDS, []));
const ownPacks = backUp(new StoredValue(OWN_PACKS, []));

const BEST_KEPT = 5;

const without = <Entry extends { key: string }>(entries: Entry[], key: string) =>
  entries.filter((entry) => entry.key !== key);

export const savedRun = (key: string): SavedRun | undefined =>
  saves.state.value.runs.find((run) => run.key === key);

export function saveRun(run: SavedRun): void {
  saves.update(({ shown, runs }) => ({ shown, runs: [...without(runs, run.key), run] }));
}

export function markShown(shown: string | null): void {
  saves.update((saved) => (saved.shown === shown ? saved : { ...saved, shown }));
}

/** Whether the player has done anything in a run: gear and a field can come before its first step. */
export const isBegun = ({ state, field }: SavedRun): boolean =>
  state.steps > 0 || field !== null || state.things.some(({ socket }) => socket !== null);

const isAtEnd = (key: string, { trail }: RunState) =>
  packOf(key)?.nodes.get(trail.at(-1) ?? '')?.kind === 'end';

/** Whether a new run would cost the player one. */
export function isUnderWay(key: string): boolean {
  const saved = savedRun(key);
  return saved !== undefined && isBegun(saved) && !isAtEnd(key, saved.state);
}

export const bookOf = (key: string): Book | undefined => books.state.value.find((book) => book.key === key);

/** The last run that reached an end which the pack still has. */
export const lastEnding = (key: string): RunState | undefined =>
  [savedRun(key)?.state, bookOf(key)?.ending].find((state) => state && isAtEnd(key, state));

/** Counts a run that has ended or is given up, and keeps its ending. No run counts twice. */
export function enterInBook(key: string, run: Run): void {
  const { node, state } = run;
  books.update((all) => {
    const book = all.find((each) => each.key === key);
    const counted =
      book?.last === state.seed ? book : withRun(book ?? { key, runs: 0, wins: 0, last: 0, best: [] }, run);
    const isNewEnding = node.kind === 'end' && book?.ending?.seed !== state.seed;
    if (counted === book && !isNewEnding) return all;
    return [...without(all, key), isNewEnding ? { ...counted, ending: state } : counted];
  });
}

function withRun(book: Book, { node, score, state: { seed } }: Run): Book {
  const won = node.kind === 'end' && node.won;
  const best = node.kind === 'end' ? [...book.best, { seed, score, won, date: Date.now() }] : [...book.best];
  best.sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return {
    ...book,
    runs: book.runs + 1,
    wins: book.wins + Number(won),
    last: seed,
    best: best.slice(0, BEST_KEPT),
  };
}

export const packKeys = (): string[] => [...SHIPPED.keys(), ...ownPacks.state.value.map(({ key }) => key)];
export const isOwn = (key: string): boolean => !SHIPPED.has(key);

const readAlready = new WeakMap<PackFile[], Pack | null>();

/** Read when it is first asked for. Null if it is gone, or no longer reads. */
export function packOf(key: string): Pack | null {
  const files = SHIPPED.get(key) ?? ownPacks.state.value.find((own) => own.key === key)?.files;
  if (!files) return null;
  if (!readAlready.has(files)) {
    const read = readPack(files);
    readAlready.set(files, read.ok ? read.value : null);
  }
  return readAlready.get(files) ?? null;
}

/** It takes the place of an earlier pack with the same id, whose run goes on. Returns its key. */
export function keepPack({ id }: Pack, files: PackFile[]): string {
  const key = `own:${id}`;
  ownPacks.update((all) => [...without(all, key), { key, files }]);
  return key;
}

export function removePack(key: string): void {
  ownPacks.update((all) => without(all, key));
  saves.update(({ shown, runs }) => ({ shown, runs: without(runs, key) }));
  books.update((all) => without(all, key));
}

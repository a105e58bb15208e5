import type { Pack, PackFile } from '../../packs/pack';
import { readPack } from '../../packs/reader/pack';
import type { Run } from '../../packs/run';
import { SHIPPED } from '../../packs/shipped';
import { backUp } from '../storage/backup';
import { Slot } from '../storage/slot';
import { OWN_PACKS, RECORDS, SAVES, type SavedRun } from './formats';

export const saves = backUp(new Slot(SAVES, { shown: null, runs: [] }));
export const books = backUp(new Slot(RECORDS, []));
const ownPacks = backUp(new Slot(OWN_PACKS, []));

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

/** Counts a run that has ended or is given up. Doing so again changes nothing. */
export function enterInBook(key: string, { node, score, state: { seed } }: Run): void {
  books.update((all) => {
    const book = all.find((each) => each.key === key);
    if (book?.last === seed) return all;
    const { runs = 0, wins = 0, best = [] } = book ?? {};
    const won = node.kind === 'end' && node.won;
    const entered = node.kind === 'end' ? [...best, { seed, score, won, date: Date.now() }] : best;
    const ranked = entered.toSorted((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
    return [
      ...without(all, key),
      { key, runs: runs + 1, wins: wins + Number(won), last: seed, best: ranked.slice(0, BEST_KEPT) },
    ];
  });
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

import { randomSeed } from '../../core/random';
import type { Pack, PackFile } from '../../packs/pack';
import { readPack } from '../../packs/reader/pack';
import { Run, type RunState } from '../../packs/run';
import { SHIPPED } from '../../packs/shipped';
import type { Store } from '../../shell/storage/store';
import type { StoredValue } from '../../shell/storage/stored-value';
import {
  bestOf,
  isBegun,
  OWN_PACKS,
  type PackRecords,
  RECORDS,
  SAVES,
  type SavedRun,
  type SavedRuns,
} from './formats';

const without = <Entry extends { key: string }>(entries: Entry[], key: string) =>
  entries.filter((entry) => entry.key !== key);

function withRun(packRecords: PackRecords, { node, score, state: { seed } }: Run): PackRecords {
  const won = node.kind === 'end' && node.won;
  const ended = node.kind === 'end' ? [{ seed, score, won, date: Date.now() }] : [];
  return {
    ...packRecords,
    runs: packRecords.runs + 1,
    wins: packRecords.wins + Number(won),
    last: seed,
    best: bestOf([...packRecords.best, ...ended]),
  };
}

export const isOwnPack = (key: string): boolean => !SHIPPED.has(key);

/** The runs, records and own packs that a player has stored. */
export class ExpeditionStore {
  readonly saves: StoredValue<SavedRuns>;
  private readonly records: StoredValue<PackRecords[]>;
  private readonly ownPacks: StoredValue<{ key: string; files: PackFile[] }[]>;
  private readonly readPacks = new WeakMap<PackFile[], Pack | null>();

  constructor(store: Store) {
    this.saves = store.open(SAVES, { shown: null, runs: [] });
    this.records = store.open(RECORDS, []);
    this.ownPacks = store.open(OWN_PACKS, []);
  }

  savedRun(key: string): SavedRun | undefined {
    return this.saves.state.value.runs.find((run) => run.key === key);
  }

  saveRun(run: SavedRun): void {
    this.saves.update(({ shown, runs }) => ({ shown, runs: [...without(runs, run.key), run] }));
  }

  /** Replaces a pack's saved run with a new one. One that was under way counts as played. */
  beginRun(key: string, pack: Pack): SavedRun {
    const old = this.savedRun(key);
    if (old && isBegun(old)) this.recordRun(key, Run.resume(pack, old.state));
    const fresh = { key, state: Run.begin(pack, randomSeed(Math.random)).state, field: null };
    this.saveRun(fresh);
    return fresh;
  }

  markShown(shown: string | null): void {
    this.saves.update((saved) => (saved.shown === shown ? saved : { ...saved, shown }));
  }

  private isAtEnd(key: string, { trail }: RunState) {
    return this.packOf(key)?.nodes.get(trail.at(-1) ?? '')?.kind === 'end';
  }

  /** Whether a new run would cost the player one. */
  isUnderWay(key: string): boolean {
    const saved = this.savedRun(key);
    return saved !== undefined && isBegun(saved) && !this.isAtEnd(key, saved.state);
  }

  recordsOf(key: string): PackRecords | undefined {
    return this.records.state.value.find((packRecords) => packRecords.key === key);
  }

  /** The last run that reached an end which the pack still has. */
  lastEnding(key: string): RunState | undefined {
    return [this.savedRun(key)?.state, this.recordsOf(key)?.ending].find(
      (state) => state && this.isAtEnd(key, state),
    );
  }

  /** Counts a run that has ended or is given up, and keeps its ending. No run counts twice. */
  recordRun(key: string, run: Run): void {
    const { node, state } = run;
    this.records.update((all) => {
      const packRecords = all.find((each) => each.key === key);
      // An import may bring a run that was counted elsewhere.
      const counted =
        packRecords?.last === state.seed || packRecords?.best.some(({ seed }) => seed === state.seed)
          ? packRecords
          : withRun(packRecords ?? { key, runs: 0, wins: 0, last: 0, best: [] }, run);
      const isNewEnding = node.kind === 'end' && packRecords?.ending?.seed !== state.seed;
      if (counted === packRecords && !isNewEnding) return all;
      return [...without(all, key), isNewEnding ? { ...counted, ending: state } : counted];
    });
  }

  packKeys(): string[] {
    return [...SHIPPED.keys(), ...this.ownPacks.state.value.map(({ key }) => key)];
  }

  /** Read when it is first asked for. Null if it is gone, or no longer reads. */
  packOf(key: string): Pack | null {
    const files = SHIPPED.get(key) ?? this.ownPacks.state.value.find((own) => own.key === key)?.files;
    if (!files) return null;
    if (!this.readPacks.has(files)) {
      const read = readPack(files);
      this.readPacks.set(files, read.ok ? read.value : null);
    }
    return this.readPacks.get(files) ?? null;
  }

  /** It takes the place of an earlier pack with the same id, whose run goes on. Returns its key. */
  savePack({ id }: Pack, files: PackFile[]): string {
    const key = `own:${id}`;
    this.ownPacks.update((all) => [...without(all, key), { key, files }]);
    return key;
  }

  removePack(key: string): void {
    this.ownPacks.update((all) => without(all, key));
    this.saves.update(({ shown, runs }) => ({ shown, runs: without(runs, key) }));
    this.records.update((all) => without(all, key));
  }
}

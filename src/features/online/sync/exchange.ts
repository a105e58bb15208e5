import * as v from 'valibot';
import { fail, ok, type Result } from '../../../core/result';
import { fitBaseline } from '../../../progress/log/fit-baseline';
import { canonicalJson } from '../../../progress/log/merge';
import { BaselineSchema, EMPTY_BASELINE } from '../../../progress/log/schema';
import type { ApiError, ApiResult } from '../../../protocol/api';
import type { RequestTo } from '../../../protocol/routes';
import { bytesOf, SYNC, SyncedGame } from '../../../protocol/sync';
import type { GameLog } from '../../../shell/storage/log/game-log';
import { readNote, writeNote } from './note';

export type CallSync = (request: RequestTo<'sync'>) => Promise<ApiResult<'sync'>>;

/** `other`: the signed-in account is not the one whose progress this browser holds, and nothing has passed. */
export type Exchanged = { kind: 'done'; isFull: boolean } | { kind: 'other'; owner: string };

/** Room for a request's own keys. */
const FRAME_BYTES = 1024;

/** Brings this browser's log and the server's copy to one state. */
export class Exchange {
  /** Games as the server has just sent them, which need not go back. */
  private readonly received = new Set<string>();
  private hasStartedOver = false;

  constructor(
    private readonly log: GameLog,
    private readonly call: CallSync,
  ) {}

  /** A place in either log is noted only after what lay before it is stored, and storing twice changes nothing. */
  async run(): Promise<Result<Exchanged, ApiError>> {
    const { log } = this;
    await log.save();
    let note = await readNote(log);
    if (!note.owner) return this.askWho();
    for (;;) {
      const baseline = fitBaseline(await log.store.baseline());
      const count = await log.store.count();
      const { games, revision } = await this.unsent(
        note.sent,
        SYNC.bodyBytes - FRAME_BYTES - bytesOf(JSON.stringify(baseline)),
      );
      const answer = await this.call({
        owner: note.owner?.id ?? null,
        after: note.received,
        games,
        baseline,
      });
      if (!answer.ok) return answer;
      const { owner, changes } = answer.value;
      if (!changes) return ok({ kind: 'other', owner });

      for (const game of changes.games) this.received.add(canonicalJson(game));
      const theirs = v.parse(v.fallback(BaselineSchema, EMPTY_BASELINE), changes.baseline);
      if (changes.games.length > 0 || changes.baseline)
        await log.merge({ baseline: theirs, games: changes.games, records: new Map() });
      const next = await this.unsent(revision, SYNC.bodyBytes);
      note = { ...note, sent: next.games.length > 0 ? revision : next.revision, received: changes.revision };
      let hasMore = changes.hasMore || next.games.length > 0;
      // The copy has lost games: its database was restored, or it was a guest's and had less room.
      if (!hasMore && changes.count < count && !changes.isFull && !this.hasStartedOver) {
        note = { ...note, sent: 0, received: 0 };
        this.hasStartedOver = hasMore = true;
        this.received.clear();
      }
      await writeNote(log, note);
      if (hasMore) continue;
      this.received.clear();
      return ok({ kind: 'done', isFull: changes.isFull });
    }
  }

  private async askWho(): Promise<Result<Exchanged, ApiError>> {
    const answer = await this.call({ owner: null, after: 0, games: [], baseline: null });
    return answer.ok ? ok({ kind: 'other', owner: answer.value.owner }) : fail(answer.problem);
  }

  /** The next games to send that fit in so many bytes, and the log's revision after them. */
  private async unsent(after: number, bytes: number) {
    for (let most = SYNC.games; ; ) {
      const page = await this.log.store.gamesAfter(after, most);
      const games = page.games.flatMap((game) =>
        v.is(SyncedGame, game) && !this.received.has(canonicalJson(game)) ? [game] : [],
      );
      if (games.length === 0 && page.games.length > 0) after = page.revision;
      else if (most > 1 && bytesOf(JSON.stringify(games)) > bytes) most >>= 1;
      else return { games, revision: page.revision };
    }
  }
}

// How the values that load with the page join an import. Their formats leave it to this file, which loads late.
import { isOver } from '../../../core/game';
import { fold, isAhead } from '../../../core/record';
import type { StoredReplay } from '../../../formats/replay-list';
import type { SavedGame, Snapshot } from '../../../formats/saved-game';
import { MODES } from '../../../modes';

export function isInProgress({ match, record }: Snapshot): boolean {
  const game = fold(record);
  if (!game) return false;
  const { mode, field } = match.plan;
  if (!isOver(game)) return record.log.length > 0 || match.results.length > 0;
  const ended = { won: game.phase === 'won', timeMs: 0, score: 0 };
  return !match.retry && MODES[mode].fieldAfter(field, [...match.results, ended]) !== null;
}

/** `isCounted` tells the games that have ended since, which must not be played again. */
export function soloMerges(isCounted: (id: string) => boolean) {
  function canGoOn(game: Snapshot): boolean {
    const { id } = game.match;
    const hasEnded = isOver(fold(game.record) ?? { phase: 'lost' });
    return isInProgress(game) && (id === null || hasEnded || !isCounted(id));
  }
  return {
    game(own: SavedGame | null, imported: SavedGame | null, prefersImported: boolean): SavedGame | null {
      if (!imported || !canGoOn(imported.current)) return own;
      if (own && isInProgress(own.current)) {
        const [ours, theirs] = [own.current, imported.current];
        const isSame = ours.match.id === theirs.match.id && ours.match.scenery === theirs.match.scenery;
        if (!prefersImported || (isSame && !isAhead(theirs.record, ours.record))) return own;
      }
      return { current: imported.current, abandoned: own?.abandoned ?? null };
    },
    parked: (own: Snapshot[], imported: Snapshot[]): Snapshot[] => [
      ...imported.filter((game) => canGoOn(game) && !own.some(({ match }) => match.id === game.match.id)),
      ...own,
    ],
    replays(own: StoredReplay[], imported: StoredReplay[]): StoredReplay[] {
      const added = imported.filter(({ id }) => !own.some((replay) => replay.id === id));
      return added.length > 0 ? [...own, ...added].sort((a, b) => a.date - b.date) : own;
    },
  };
}

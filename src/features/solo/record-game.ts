import { isOver } from '../../core/game';
import { fold, layoutOf } from '../../core/record';
import { isCountedGame, summarise } from '../../core/summary';
import { packRecord } from '../../formats/record';
import type { Snapshot } from '../../formats/saved-game';
import { countGame, countRunScore } from '../../progress/count-game';
import { loggedGameOf, packMines } from '../../progress/logged-game';
import { hasCounted } from '../../progress/profile';
import type { Shell } from '../../shell/shell';
import { finishedGameOf, isPractice, levelOfMatch } from './match';

/** Enters an ended or abandoned game in the log, the profile and the replays. Doing so again changes nothing. */
export function recordFinishedGame(
  { player, replays, games }: Pick<Shell, 'player' | 'replays' | 'games'>,
  { match, record, timeMs }: Snapshot,
): void {
  const game = fold(record);
  const { id } = match;
  if (!game || id === null) return;
  const summary = summarise(game, timeMs);
  const date = Date.now();
  const terrain = player.terrain.peek();
  const packed = packRecord(record);
  if (!isPractice(match)) {
    const finished = finishedGameOf(match, id, summary, date);
    const counts = isCountedGame(game);
    if (counts && !hasCounted(player.stored.read(), id)) {
      const { width, height } = game;
      const { scenery, hour, plan } = match;
      const mines = summary.won && layoutOf(record)?.mines;
      const island = mines ? { width, height, mines: packMines(mines), terrain, scenery, hour } : undefined;
      games.add({ ...loggedGameOf(finished), daily: plan.daily ?? undefined, island }, packed);
    }
    player.updateProfile((profile) => (counts ? countGame : countRunScore)(profile, finished));
    setTimeout(() => void games.save());
  }
  if (!isOver(game) || replays.find(id)) return;
  replays.add({
    id,
    date,
    level: levelOfMatch(match),
    mode: match.plan.mode,
    won: summary.won,
    timeMs,
    terrain,
    practice: isPractice(match),
    retry: match.retry,
    daily: match.plan.daily !== null,
    record: packed,
  });
}

import { isOver } from '../../core/game';
import { fold, type GameRecord, layoutOf } from '../../core/record';
import { isCountedGame, type Summary, summarise } from '../../core/summary';
import type { View } from '../../core/view';
import { packRecord } from '../../formats/record';
import type { Snapshot } from '../../formats/saved-game';
import { countGame, countRunScore } from '../../progress/count-game';
import { loggedGameOf, packMines } from '../../progress/logged-game';
import { hasCounted } from '../../progress/profile';
import type { Shell } from '../../shell/shell';
import { finishedGameOf, isPractice, levelOfMatch } from './match';

type Services = Pick<Shell, 'player' | 'replays' | 'games' | 'followUps'>;

interface Ending {
  game: Pick<View, 'width' | 'height' | 'tally'> & { phase: string };
  summary: Summary;
}

function endingOf(record: GameRecord, timeMs: number): Ending | null {
  const game = fold(record);
  return game && { game, summary: summarise(game, timeMs) };
}

/**
 * Enters an ended or abandoned game in the log, the profile and the replays. Doing so again changes nothing.
 * A game that has just ended is `known`, which spares the folding of the record.
 */
export function recordFinishedGame(
  { player, replays, games, followUps }: Services,
  { match, record, timeMs }: Snapshot,
  known?: Ending,
): void {
  const ending = known ?? endingOf(record, timeMs);
  const { id } = match;
  if (!ending || id === null) return;
  const { game, summary } = ending;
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
  }
  const replay = {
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
  };
  // The list of replays is the longest text that is stored.
  followUps.add(() => {
    if (isOver(game) && !replays.find(id)) replays.add(replay);
    if (!isPractice(match)) setTimeout(() => void games.save());
  });
}

/** For a saved game, whose page may have died between saving its end and counting it. */
export function recordIfEnded(shell: Services, snapshot: Snapshot): void {
  const game = fold(snapshot.record);
  if (game && isOver(game)) recordFinishedGame(shell, snapshot);
}

import { isOver } from '../../core/game';
import { fold } from '../../core/record';
import { isCountedGame, summarise } from '../../core/summary';
import { packRecord } from '../../formats/record';
import type { Snapshot } from '../../formats/saved-game';
import { countGame, countRunScore } from '../../progress/count-game';
import type { Shell } from '../../shell/shell';
import { finishedGameOf, isPractice, levelOfMatch } from './match';

/** Enters an ended or abandoned game in the profile and the replays. Doing so again changes nothing. */
export function recordFinishedGame(
  { player, replays }: Pick<Shell, 'player' | 'replays'>,
  { match, record, timeMs }: Snapshot,
): void {
  const game = fold(record);
  const { id } = match;
  if (!game || id === null) return;
  const summary = summarise(game, timeMs);
  const date = Date.now();
  const count = isCountedGame(game) ? countGame : countRunScore;
  if (!isPractice(match))
    player.updateProfile((profile) => count(profile, finishedGameOf(match, id, summary, date)));
  if (!isOver(game) || replays.find(id)) return;
  replays.add({
    id,
    date,
    level: levelOfMatch(match),
    mode: match.plan.mode,
    won: summary.won,
    timeMs,
    terrain: player.terrain.peek(),
    practice: isPractice(match),
    retry: match.retry,
    daily: match.plan.daily !== null,
    record: packRecord(record),
  });
}

import type { GameFigures } from '../../progress/logged-game';
import { formatTime } from '../../ui/numbers';
import { words } from '../../ui/words';
import { numberOf } from './days';
import { gradeOf } from './plan';

const SQUARES = 5;

/** How much of the work was done, and nothing of where. */
function progressOf({ won, bbbv, clearedBbbv = 0 }: GameFigures): string {
  if (won) return '🟩'.repeat(SQUARES);
  const done = bbbv ? Math.min(SQUARES - 1, Math.floor((clearedBbbv / bbbv) * SQUARES)) : 0;
  return `${'🟩'.repeat(done)}💥${'⬜'.repeat(SQUARES - 1 - done)}`;
}

/** The grade, and whatever else there is to say of a try. */
export function detailsOf(day: string, { hints }: GameFigures, streak: number): string[] {
  const text = words.value.daily;
  return [
    words.value.hud.grades[gradeOf(day)],
    streak > 1 && text.inARow(streak),
    hints && text.hints(hints),
  ].filter((part) => typeof part === 'string');
}

/** One line. `page` is where the game runs; a file on the player's own disk is no use to a friend. */
export function shareText(day: string, result: GameFigures, streak: number, page: string): string {
  const time = result.won ? ` ${formatTime(result.timeMs)}` : '';
  const title = `ISO MINES ${words.value.daily.number(numberOf(day))} ${progressOf(result)}${time}`;
  const link = page.startsWith('http') ? ` ${page}#daily` : '';
  return [title, ...detailsOf(day, result, streak)].join(' · ') + link;
}

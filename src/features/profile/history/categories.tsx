import { GRADES } from '../../../core/grades';
import { LEVEL_IDS } from '../../../core/levels';
import { MODE_IDS, MODES } from '../../../modes';
import type { LoggedGame } from '../../../progress/logged-game';
import { type RecordCategory, sameCategory } from '../../../progress/profile';
import { Button } from '../../../ui/buttons';
import { words } from '../../../ui/words';

export const categoryOrder = ({ level, mode, noGuess, grade }: RecordCategory): number =>
  LEVEL_IDS.indexOf(level) * 1000 +
  MODE_IDS.indexOf(mode) * 10 +
  (noGuess ? [undefined, ...GRADES].indexOf(grade) : 9);

export const levelName = ({ level, size }: RecordCategory): string =>
  level === 'custom' ? size.replaceAll('x', '×') : words.value.levels[level];

export function modeName({ mode, noGuess, grade }: RecordCategory): string {
  const { modes, progress } = words.value;
  return `${modes[mode][0]} · ${grade ? words.value.hud.grades[grade] : progress[noGuess ? 'noGuess' : 'random']}`;
}

/** The games whose times compare with each other, oldest first. */
export type Category = [LoggedGame, ...LoggedGame[]];

export function categoriesOf(games: readonly LoggedGame[]): Category[] {
  const categories: Category[] = [];
  for (const game of games) {
    const own = categories.find(([first]) => sameCategory(first, game));
    if (own) own.push(game);
    else categories.push([game]);
  }
  return categories.sort(([a], [b]) => categoryOrder(a) - categoryOrder(b));
}

interface CategoryButtonProps {
  games: Category;
  autofocus?: boolean;
  kind?: string;
  onClick: () => void;
}

export function CategoryButton({ games, kind = '', ...rest }: CategoryButtonProps) {
  const [first] = games;
  return (
    <Button icon={MODES[first.mode].icon} kind={`row category ${kind}`} {...rest}>
      {levelName(first)} <small>{modeName(first)}</small>
    </Button>
  );
}

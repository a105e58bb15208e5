import { apply } from '../../src/core/apply';
import { newGame, PLAIN_RULES } from '../../src/core/game';

/** A layout from rows in which `*` is a mine and `L` a lantern. */
export function board(...rows) {
  const letters = rows.join('').split('');
  const cellsOf = (wanted) => letters.flatMap((letter, cell) => (letter === wanted ? [cell] : []));
  const mines = cellsOf('*');
  return {
    width: rows[0].length,
    height: rows.length,
    mineCount: mines.length,
    mines,
    lanterns: cellsOf('L'),
  };
}

/** A game with its mines laid and nothing dug. */
export function laid(layout, rules = {}) {
  const game = newGame({ ...layout, mineCount: layout.mines.length, rules: { ...PLAIN_RULES, ...rules } });
  return apply(game, { kind: 'lay', mines: layout.mines, lanterns: layout.lanterns ?? [] }).game;
}

/** An action from text such as `dig 2,0`, `flag 1,1`, `question 1,1`, `none 1,1` or `chord 0,0`. */
export function action(size, text) {
  const [kind, x, y] = text.split(/[ ,]/);
  const cell = Number(y) * size.width + Number(x);
  return ['flag', 'question', 'none'].includes(kind) ? { kind: 'mark', cell, mark: kind } : { kind, cell };
}

/** The step that the last of several actions makes. */
export function play(game, ...texts) {
  return texts.reduce((step, text) => apply(step.game, action(game, text)), { game, events: [] });
}

import { apply } from '../../src/core/apply';
import { isOver, newGame } from '../../src/core/game';
import { allCells, cellAt } from '../../src/core/grid';
import { randomMines } from '../../src/core/layout';
import { sample } from '../../src/core/random';
import { Tile, viewOf } from '../../src/core/view';
import { fieldOutcomeOf, setupOf, sweepCells } from '../../src/packs/minefield';
import { nextMoves } from '../../src/solver/bot';
import { generateNoGuess } from '../../src/solver/generate';
import { leastRisky } from '../../src/solver/hint';
import { probabilitiesOf } from '../../src/solver/probabilities';

/** The chance that a mine which the bot has found is dug instead of flagged: a player's slip. */
const SLIP = 0.004;
const MS_PER_MOVE = 1500;

/**
 * Plays a field by the real rules. It deduces, scans when it cannot, and then takes the least risk.
 * It remembers what it has seen, so it plays a dark field as if by day.
 */
export function playField(plan, random) {
  const setup = setupOf({ ...plan, sight: 0 });
  const first = cellAt(plan, plan.width >> 1, plan.height >> 1);
  const mines = plan.fair ? generateNoGuess(setup, first, random) : randomMines(setup, first, random);
  const lanterns = sample(
    allCells(plan).filter((cell) => !mines.includes(cell)),
    plan.caches,
    random,
  );
  const log = [];
  let game = newGame(setup);
  function act(action) {
    const step = apply(game, action);
    if (step) log.push({ at: 0, action });
    game = step?.game ?? game;
  }

  act({ kind: 'lay', mines, lanterns });
  act({ kind: 'dig', cell: first });
  for (const cell of sweepCells(plan)) act({ kind: 'scan', cell, area: plan.sweep_area });
  for (let scans = plan.scans; !isOver(game); ) {
    const view = viewOf(game);
    const moves = nextMoves(view);
    for (const move of moves)
      act(move.kind === 'mark' && random() < SLIP ? { kind: 'dig', cell: move.cell } : move);
    if (moves.length > 0) continue;
    const { cell, risk } = bestGuess(view);
    act(risk > 0 && scans-- > 0 ? { kind: 'scan', cell, area: plan.scan_area } : { kind: 'dig', cell });
  }
  return fieldOutcomeOf(plan, { setup, log }, viewOf(game), log.length * MS_PER_MOVE);
}

function bestGuess(view) {
  // A blown mine is a known one. The solver sees only numbers, so it is enough not to pick it again.
  const risks = probabilitiesOf(view);
  const tiles = view.tiles.map((tile) => (tile === Tile.flag ? Tile.hidden : tile));
  return (
    (risks.ok && leastRisky({ ...view, tiles }, risks.value)) || { cell: tiles.indexOf(Tile.closed), risk: 1 }
  );
}

import { newGame, PLAIN_RULES } from '../../core/game';
import { randomSeed } from '../../core/random';
import { isNumber, Tile, type View, viewOf } from '../../core/view';
import type { Shell } from '../../shell/shell';
import { ViewerBar } from '../../shell/views/viewer-bar';
import { chancesToShow } from '../../solver/chances';
import type { Position } from '../../solver/position';
import { describeChances } from '../../ui/field/describe-chances';
import { words } from '../../ui/words';

/** Shows a position from a file with its chances of a mine. It has no mines to play on. */
export async function showPosition(
  { solver, messages, screens, activities, player }: Shell,
  position: Position,
): Promise<void> {
  const probabilities = await solver.solve('probabilities', position);
  if (!probabilities.ok) return messages.notify(() => words.value.hints.noOdds[probabilities.problem.code]);

  const chances = chancesToShow(position, probabilities.value);
  const { tiles, mineCount } = position;
  const blank = viewOf(newGame({ ...position, rules: PLAIN_RULES }));
  const view: View = {
    ...blank,
    phase: 'playing',
    tiles,
    minesLeft: mineCount - tiles.filter((tile) => tile === Tile.flag).length,
    safeLeft: blank.safeLeft - tiles.filter(isNumber).length,
  };
  screens.closeAll();
  activities.start((stage) => ({
    Hud: () => <ViewerBar title={words.value.hud.position} note={describeChances(chances.rest)} />,
    enter() {
      stage.showScene({ terrain: player.terrain.peek(), seed: randomSeed(Math.random), blend: false });
      stage.showView(view);
      stage.setOverlay({ probabilities: chances.probabilities });
      stage.camera.fit();
    },
    timeMs: () => 0,
    commands: { pause: activities.goHome },
  }));
}

import { newGame, PLAIN_RULES } from '../../core/game';
import { randomSeed } from '../../core/random';
import { isNumber, Tile, type View, viewOf } from '../../core/view';
import { goHome, show } from '../../shell/activities';
import { bus } from '../../shell/bus';
import { camera, surface } from '../../shell/display/open-display';
import { notify } from '../../shell/messages';
import { terrain } from '../../shell/player';
import { closeAllScreens } from '../../shell/screens';
import { solve } from '../../shell/solver/client';
import { ViewerBar } from '../../shell/views/viewer-bar';
import type { Position } from '../../solver/position';
import { words } from '../../ui/words';

/** Shows a position from a file with each closed cell's chance of a mine. It has no mines to play on. */
export async function showPosition(position: Position): Promise<void> {
  const probabilities = await solve('probabilities', position);
  if (!probabilities.ok) return notify(() => words.value.advice.noOdds[probabilities.problem.code]);

  const { tiles, mineCount } = position;
  const blank = viewOf(newGame({ ...position, rules: PLAIN_RULES }));
  const view: View = {
    ...blank,
    phase: 'playing',
    tiles,
    minesLeft: mineCount - tiles.filter((tile) => tile === Tile.flag).length,
    safeLeft: blank.safeLeft - tiles.filter(isNumber).length,
  };
  closeAllScreens();
  show({
    Hud: () => <ViewerBar kind="position" />,
    enter() {
      bus.emit('scene', { terrain: terrain.peek(), seed: randomSeed(Math.random), blend: false });
      bus.emit('view', view, []);
      surface.setOverlay({ probabilities: probabilities.value });
      camera.fit();
    },
    timeMs: () => 0,
    commands: { pause: goHome },
  });
}

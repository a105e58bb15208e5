import { newGame, PLAIN_RULES } from '../../core/game';
import { cellAt } from '../../core/grid';
import { seededRandom } from '../../core/random';
import { Tile, type View, viewOf } from '../../core/view';
import { setupOf } from '../../packs/minefield';
import type { Run } from '../../packs/run';

const PATCH = { width: 8, height: 6, mineCount: 0, rules: PLAIN_RULES };
const SCENE_PATCH = { ...PATCH, width: 5, height: 5 };

/** What stands behind the cards: the field to be played, a lawn for a scene, or a cleared path with a lantern. */
export function backdropOf({ plan, state, node }: Run): View {
  if (plan) return viewOf(newGame(setupOf(plan)));
  if (node.scene.length > 0) return viewOf(newGame(SCENE_PATCH));
  const random = seededRandom(state.seed + state.terrain.length);
  const view = viewOf(newGame(PATCH));
  const lanterns: number[] = [];
  for (let x = 0, y = PATCH.height / 2; x < PATCH.width; x++) {
    view.tiles[cellAt(PATCH, x, y)] = 0;
    if (x === PATCH.width / 2) lanterns.push(cellAt(PATCH, x, y));
    if (x % 2 === 0) continue;
    const turn = y >= PATCH.height - 2 || (y > 1 && random() < 0.5) ? -1 : 1;
    view.tiles[cellAt(PATCH, x, y - turn)] = Tile.flag;
    y += turn;
    view.tiles[cellAt(PATCH, x, y)] = 0;
  }
  return { ...view, lanterns };
}

import { type Action, Cover, type Game } from './game';
import { neighbours } from './grid';

/** The cells that the player chose to open by an action, mines among them. What a cascade adds is left out. */
export function cellsDugBy(action: Action, before: Game, after: Game): number[] {
  if (action.kind !== 'dig' && action.kind !== 'chord') return [];
  const cells = action.kind === 'dig' ? [action.cell] : neighbours(before, action.cell);
  return cells.filter((cell) => before.covers[cell] !== Cover.open && after.covers[cell] === Cover.open);
}

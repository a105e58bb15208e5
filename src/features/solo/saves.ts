import { isOver } from '../../core/game';
import { fold } from '../../core/record';
import { summarise } from '../../core/summary';
import {
  type Match,
  PARKED_GAMES,
  SAVED_GAME,
  type SavedGame,
  type Snapshot,
} from '../../formats/saved-game';
import { notify } from '../../shell/messages';
import { StoredValue } from '../../shell/storage/stored-value';
import { words } from '../../ui/words';
import { backUp } from '../settings/backup';
import { isAtStake } from './match';
import { parkUnreadableGame } from './park-unreadable';

/** All tabs share one saved game. Before a tab writes over another's unfinished one, it parks that. */

const parkedGames = backUp(new StoredValue(PARKED_GAMES, []));
parkUnreadableGame(parkedGames);
export const storedGame = backUp(new StoredValue(SAVED_GAME, null));

/** What this tab last wrote or took up. The stored value gives this very object until another tab writes. */
let own: SavedGame | null = null;

/** A field has no id until its first dig. */
const keyOf = ({ id, scenery, results }: Match) => id ?? `${scenery}:${results.length}`;

/** The game to go on with: the last one played, or a parked one if that has nothing left at stake. */
export function takeSavedGame(): SavedGame | null {
  own = storedGame.read();
  const parked = parkedGames.read().at(-1);
  if (!parked || (own && (own.abandoned || hasStake(own.current)))) return own;
  notify(() => words.value.storage.unparked);
  return { current: parked, abandoned: null };
}

export function isTheSavedGame(match: Match): boolean {
  const saved = storedGame.read();
  return saved !== null && keyOf(saved.current.match) === keyOf(match);
}

export function saveGame(next: SavedGame, isUnfinished: boolean): void {
  const ours = [own?.current, next.current, next.abandoned].flatMap((game) =>
    game ? keyOf(game.match) : [],
  );
  const stored = storedGame.read();
  const theirs = stored === own ? undefined : stored?.current;
  if (theirs && !ours.includes(keyOf(theirs.match)) && hasStake(theirs)) park([keyOf(theirs.match)], theirs);
  own = next;
  storedGame.update(() => next);
  // Once parked, a game stays so until it ends: tabs that close together do not see each other's last write.
  const isParked = parkedGames.state.peek().some(({ match }) => ours.includes(keyOf(match)));
  if (isParked) park(ours, isUnfinished ? next.current : null);
}

/** Parks a game, or nothing, in place of those with these keys. */
function park(keys: string[], game: Snapshot | null): void {
  parkedGames.update((games) => games.filter(({ match }) => !keys.includes(keyOf(match))).concat(game ?? []));
}

function hasStake({ match, record, timeMs }: Snapshot): boolean {
  const game = fold(record);
  return game !== null && isAtStake(match, game, isOver(game) ? summarise(game, timeMs) : null);
}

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
import type { Shell } from '../../shell/shell';
import { type StoredValue, storageKeyOf } from '../../shell/storage/stored-value';
import { words } from '../../ui/words';
import { isAtStake } from './match';
import { parkUnreadableGame } from './park-unreadable';

/** A field has no id until its first dig. */
const keyOf = ({ id, scenery, results }: Match) => id ?? `${scenery}:${results.length}`;

function hasSomethingToLose({ match, record, timeMs }: Snapshot): boolean {
  const game = fold(record);
  return game !== null && isAtStake(match, game, isOver(game) ? summarise(game, timeMs) : null);
}

/** All tabs share one saved game. Before a tab writes over another's unfinished one, it parks that. */
export class SavedGames {
  readonly storedGame: StoredValue<SavedGame | null>;
  private readonly parkedGames: StoredValue<Snapshot[]>;
  /** What this tab last wrote or took up. The stored value gives this very object until another tab writes. */
  private own: SavedGame | null = null;

  /** `onReplace` hears of another tab's game that is about to be written over. */
  constructor(
    private readonly shell: Pick<Shell, 'store' | 'messages'>,
    private readonly onReplace?: (theirs: Snapshot) => void,
  ) {
    this.parkedGames = shell.store.open(PARKED_GAMES, []);
    const text = shell.store.texts.read(storageKeyOf(SAVED_GAME));
    this.storedGame = shell.store.open(SAVED_GAME, null);
    if (text !== null && this.storedGame.read() === null) parkUnreadableGame(text, this.parkedGames);
  }

  /** The game to go on with: the last one played, or a parked one if that has nothing left at stake. */
  takeSavedGame(): SavedGame | null {
    this.own = this.storedGame.read();
    const parked = this.parkedGames.read().at(-1);
    if (!parked || (this.own && (this.own.abandoned || hasSomethingToLose(this.own.current))))
      return this.own;
    this.shell.messages.notify(() => words.value.storage.unparked);
    return { current: parked, abandoned: null };
  }

  /** The games of every tab that can still be taken up. */
  get all(): Snapshot[] {
    const saved = this.storedGame.read();
    return [saved?.current, saved?.abandoned, ...this.parkedGames.read()].filter((game) => !!game);
  }

  isTheSavedGame(match: Match): boolean {
    const saved = this.storedGame.read();
    return saved !== null && keyOf(saved.current.match) === keyOf(match);
  }

  saveGame(next: SavedGame, isUnfinished: () => boolean): void {
    const ours = [this.own?.current, next.current, next.abandoned].flatMap((game) =>
      game ? keyOf(game.match) : [],
    );
    const stored = this.storedGame.read();
    const theirs = stored === this.own ? undefined : stored?.current;
    if (theirs && !ours.includes(keyOf(theirs.match))) {
      this.onReplace?.(theirs);
      if (hasSomethingToLose(theirs)) this.park([keyOf(theirs.match)], theirs);
    }
    this.own = next;
    this.storedGame.update(() => next);
    // Once parked, a game stays so until it ends: tabs that close together do not see each other's last write.
    const isParked = this.parkedGames.state.peek().some(({ match }) => ours.includes(keyOf(match)));
    if (isParked) this.park(ours, isUnfinished() ? next.current : null);
  }

  /** Parks a game, or nothing, in place of those with these keys. */
  private park(keys: string[], game: Snapshot | null): void {
    this.parkedGames.update((games) =>
      games.filter(({ match }) => !keys.includes(keyOf(match))).concat(game ?? []),
    );
  }
}

import { isOver } from '../../core/game';
import { fold } from '../../core/record';
import { playerLevel } from '../../progress/xp';
import { notify } from '../../shell/messages';
import { storedProfile } from '../../shell/player';
import { closeScreen } from '../../shell/screens';
import { storedReplays } from '../../shell/storage/replays';
import type { StoredValue } from '../../shell/storage/stored-value';
import { ConfirmScreen } from '../../ui/confirm';
import { words } from '../../ui/words';
import { session } from '../solo/presenter';
import { storedGame } from '../solo/saves';
import { type Backup, importBackup, partOf } from './backup';

function figuresOf(read: <Value>(stored: StoredValue<Value>) => Value) {
  const { xp, games, wins, achievements } = read(storedProfile);
  const saved = read(storedGame);
  const game = saved && fold(saved.current.record);
  return {
    level: playerLevel(xp),
    games,
    wins,
    achievements: achievements.length,
    replays: read(storedReplays).length,
    game: game && !isOver(game) && game.tally.moves > 0 ? words.value.storage.moves(game.tally.moves) : '—',
  };
}

/** Shows what an import would replace, before it does. */
export function ImportReview({ backup }: { backup: Backup }) {
  const text = words.value.storage;
  const now = figuresOf((stored) => stored.state.value);
  const then = figuresOf((stored) => partOf(backup, stored));

  function replace(): void {
    importBackup(backup);
    void session.restore();
    closeScreen();
    notify(() => words.value.storage.imported);
  }

  return (
    <ConfirmScreen
      title={text.review}
      body={text.reviewNote}
      confirm={text.replace}
      cancel={text.cancel}
      onConfirm={replace}
      onClose={closeScreen}
    >
      <table class="table">
        <thead>
          <tr>
            <td />
            <th scope="col">{text.now}</th>
            <th scope="col">{text.inFile}</th>
          </tr>
        </thead>
        <tbody>
          {(Object.keys(now) as (keyof typeof now)[]).map((name) => (
            <tr key={name}>
              <th scope="row">{text.rows[name]}</th>
              <td>{now[name]}</td>
              <td>{then[name]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </ConfirmScreen>
  );
}

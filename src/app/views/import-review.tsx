import { isOver } from '../../core/game';
import { fold } from '../../core/record';
import { playerLevel } from '../../progress/xp';
import { ConfirmScreen } from '../../ui/screens/confirm';
import { storageText } from '../../ui/text/storage';
import { profileSlot } from '../career';
import { notify } from '../messages';
import { replaySlot } from '../replays';
import { closeScreen } from '../screens';
import { gameSlot } from '../solo/saves';
import { session } from '../solo/table';
import { type Backup, importBackup, partOf } from '../storage/backup';
import type { Slot } from '../storage/slot';

function figuresOf(read: <Value>(slot: Slot<Value>) => Value) {
  const { xp, games, wins, achievements } = read(profileSlot);
  const saved = read(gameSlot);
  const game = saved && fold(saved.current.record);
  return {
    level: playerLevel(xp),
    games,
    wins,
    achievements: achievements.length,
    replays: read(replaySlot).length,
    game: game && !isOver(game) && game.tally.moves > 0 ? storageText.value.moves(game.tally.moves) : '—',
  };
}

/** Shows what an import would replace, before it does. */
export function ImportReview({ backup }: { backup: Backup }) {
  const text = storageText.value;
  const now = figuresOf((slot) => slot.state.value);
  const then = figuresOf((slot) => partOf(backup, slot));

  function replace(): void {
    importBackup(backup);
    void session.restore();
    closeScreen();
    notify(() => storageText.value.imported);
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

import { isOver } from '../../core/game';
import { fold } from '../../core/record';
import { REPLAY_LIST } from '../../formats/replay-list';
import { SAVED_GAME } from '../../formats/saved-game';
import { fromEnvelope, type StoredFormat } from '../../formats/stored';
import { EMPTY_PROFILE } from '../../progress/profile';
import { playerLevel } from '../../progress/xp';
import type { ChosenFile } from '../../shell/feature';
import { type Shell, useShell } from '../../shell/shell';
import { PROFILE } from '../../shell/storage/profile-format';
import type { Backup } from '../../shell/storage/store';
import { ConfirmScreen } from '../../ui/confirm';
import { fileProblemText } from '../../ui/problem-words';
import { words } from '../../ui/words';
import { importBackup, readBackup, wholeBackup } from './backup';

function statsOf(backup: Backup) {
  function read<Value>(format: StoredFormat<Value>, empty: Value): Value {
    const part = fromEnvelope(format, backup[format.name]);
    return part.ok ? part.value.value : empty;
  }
  const { xp, games, wins, achievements } = read(PROFILE, EMPTY_PROFILE);
  const saved = read(SAVED_GAME, null);
  const game = saved && fold(saved.current.record);
  return {
    level: playerLevel(xp),
    games,
    wins,
    achievements: achievements.length,
    replays: read(REPLAY_LIST, []).length,
    game: game && !isOver(game) && game.tally.moves > 0 ? words.value.storage.moves(game.tally.moves) : '—',
  };
}

export function reviewImport({ store, screens, messages }: Shell, { file, text }: ChosenFile): void {
  const backup = readBackup(store, text);
  if (backup.ok) screens.open(() => <ImportReview backup={backup.value} />);
  else messages.notify(() => fileProblemText(file.name, backup.problem));
}

/** Shows what an import would replace, before it does. */
function ImportReview({ backup }: { backup: Backup }) {
  const { store, features, screens, messages } = useShell();
  const text = words.value.storage;
  const now = statsOf(wholeBackup(store));
  const then = statsOf(backup);

  function replace(): void {
    importBackup(store, backup);
    for (const feature of features) feature.onImport?.();
    screens.close();
    messages.notify(() => words.value.storage.imported);
  }

  return (
    <ConfirmScreen
      title={text.review}
      body={text.reviewNote}
      confirm={text.replace}
      cancel={text.cancel}
      onConfirm={replace}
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

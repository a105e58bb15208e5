import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { formatDate, formatTime } from '../../ui/numbers';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';

export function ReplaysScreen() {
  const shell = useShell();
  const replays = shell.replays.stored.state.value;
  const text = words.value.share;
  const footer = (
    <Button icon="folder" onClick={shell.pickFile}>
      {text.openFile}
    </Button>
  );
  return (
    <Screen title={text.replays} footer={footer}>
      {replays.length === 0 && <p class="empty">{text.noReplays}</p>}
      <div class="stack">
        {replays.toReversed().map(({ id, level, mode, won, timeMs, date, ...marks }) => (
          <Button
            key={id}
            icon={won ? 'flag' : 'mine'}
            kind={`row ${won ? 'won' : ''}`}
            onClick={() => shell.actions.watchStoredReplay(id)}
          >
            {marks.daily
              ? words.value.hud.daily
              : `${words.value.levels[level]} · ${words.value.modes[mode][0]}`}
            <small>
              {marks.practice && (
                <b class="accent">{marks.retry ? text.retry : words.value.hud.practice} · </b>
              )}
              {won ? text.won : text.lost} · {formatTime(timeMs)} · <time>{formatDate(date)}</time>
            </small>
          </Button>
        ))}
      </div>
      <p class="note">{text.fileKinds}</p>
    </Screen>
  );
}

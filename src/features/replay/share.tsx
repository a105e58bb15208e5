import type { ComponentType } from 'preact';
import type { Layout } from '../../core/layout';
import { lanternsOf, layoutOf, startOf } from '../../core/record';
import { writeLink } from '../../formats/link';
import { writeMbf } from '../../formats/mbf';
import { type Recording, writeReplay } from '../../formats/replay';
import { writeRawvf } from '../../formats/replays/rawvf-writer';
import { modeThatFits } from '../../modes/mode-that-fits';
import { Button } from '../../ui/buttons';
import { CopyBox } from '../../ui/copy-box';
import { download } from '../../ui/file-dialogs';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';

/** Offers a field as a link and a board file, and the game on it as replay files. */
export function shareScreenOf(recording: Recording): ComponentType {
  const layout = layoutOf(recording) as Layout;
  const mode = recording.mode ?? modeThatFits(recording);
  const hash = writeLink(layout, startOf(recording, layout.mines), mode, lanternsOf(recording));
  const name = `iso-mines-${layout.width}x${layout.height}x${layout.mines.length}`;
  const saveReplay = () => download(`${name}-replay.json`, writeReplay({ ...recording, mode }));
  const rawvf = writeRawvf(recording, layout);

  return function ShareScreen() {
    const text = words.value.share;
    return (
      <Screen title={text.title}>
        <CopyBox label={text.link} value={`${location.href.split('#')[0]}#${hash}`} />
        <div class="actions">
          <Button icon="save" onClick={saveReplay}>
            {text.saveReplay}
          </Button>
          <Button icon="save" onClick={() => download(`${name}.mbf`, writeMbf(layout))}>
            {text.saveBoard}
          </Button>
          {rawvf.ok && (
            <Button icon="save" onClick={() => download(`${name}.rawvf`, rawvf.value)}>
              {text.saveRawvf}
            </Button>
          )}
        </div>
        {!rawvf.ok && <p class="note">{text.noRawvf[rawvf.problem]}</p>}
      </Screen>
    );
  };
}

import { h } from 'preact';
import { type GameRecord, lanternsOf, layoutOf, startOf } from '../../core/record';
import { ShareScreen } from '../../features/replay/share';
import { writeLink } from '../../formats/link';
import { writeMbf } from '../../formats/mbf';
import { writeReplay } from '../../formats/replay';
import type { ModeId } from '../../modes/ids';
import { download } from '../../ui/files';
import { closeScreen, openScreen } from '../screens';

/** Offers a finished game's field as a link and a board file, and the game as a replay file. */
export function share(record: GameRecord, mode: ModeId): void {
  const layout = layoutOf(record);
  if (!layout) return;
  const link = `${location.href.split('#')[0]}#${writeLink(layout, startOf(record, layout.mines), mode, lanternsOf(record))}`;
  const name = `iso-mines-${layout.width}x${layout.height}x${layout.mines.length}`;
  openScreen(() =>
    h(ShareScreen, {
      link,
      onSaveReplay: () => download(`${name}-replay.json`, writeReplay({ ...record, mode })),
      onSaveBoard: () => download(`${name}.mbf`, writeMbf(layout)),
      onClose: closeScreen,
    }),
  );
}

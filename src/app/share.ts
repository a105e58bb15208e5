import { h } from 'preact';
import { type GameRecord, layoutOf } from '../core/record';
import { writeLink } from '../formats/link';
import { writeMbf } from '../formats/mbf';
import { writeReplay } from '../formats/replay';
import type { ModeId } from '../modes/ids';
import { download } from '../ui/files';
import { ShareScreen } from '../ui/screens/share';
import { closeScreen, openScreen } from './screens';

/** Offers a finished game's field as a link and a board file, and the game as a replay file. */
export function share(record: GameRecord, mode: ModeId): void {
  const layout = layoutOf(record);
  if (!layout) return;
  const link = `${location.href.split('#')[0]}#${writeLink(layout, startOf(record, layout.mines), mode)}`;
  const name = `iso-mines-${layout.width}x${layout.height}x${layout.mines.length}`;
  openScreen(() =>
    h(ShareScreen, {
      link,
      onSaveReplay: () => download(`${name}-replay.json`, writeReplay(record)),
      onSaveBoard: () => download(`${name}.mbf`, writeMbf(layout)),
      onClose: closeScreen,
    }),
  );
}

/** The first cell that was opened: a dig on a flag before it opened nothing. */
function startOf({ log }: GameRecord, mines: readonly number[]): number | null {
  const flags = new Set<number>();
  for (const { action } of log) {
    if (action.kind === 'mark' && action.mark === 'flag') flags.add(action.cell);
    else if (action.kind === 'mark') flags.delete(action.cell);
    else if ((action.kind === 'dig' || action.kind === 'start') && !flags.has(action.cell)) {
      return mines.includes(action.cell) ? null : action.cell;
    }
  }
  return null;
}

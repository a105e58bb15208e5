import type { Run } from '../../../packs/run';
import { Screen } from '../../../ui/screen';
import { type PackRecords, Records } from './packs';
import { Tale, titleOf } from './story';

/** An ended run, read again. */
export function EndingScreen({
  run,
  book,
  onClose,
}: {
  run: Run;
  book: PackRecords | undefined;
  onClose: () => void;
}) {
  return (
    <Screen title={titleOf(run)} kind="ending" onClose={onClose}>
      <Tale run={run} />
      <Records run={run} book={book} />
    </Screen>
  );
}

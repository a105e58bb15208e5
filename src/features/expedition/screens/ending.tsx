import type { Run } from '../../../packs/run';
import { Screen } from '../../../ui/screen';
import type { PackRecords } from '../formats';
import { ScoreAndBestRuns } from './packs';
import { StoryText, titleOf } from './story';

/** An ended run, read again. */
export function EndingScreen({ run, packRecords }: { run: Run; packRecords: PackRecords | undefined }) {
  return (
    <Screen title={titleOf(run)} kind="ending">
      <StoryText run={run} />
      <ScoreAndBestRuns run={run} packRecords={packRecords} />
    </Screen>
  );
}

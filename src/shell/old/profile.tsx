import * as v from 'valibot';
import { buyTerrain } from '../../features/online/feature';
import { ProfileScreen, type ProfileTab } from '../../features/profile/profile';
import { ReplaysScreen } from '../../features/replay/replay-list';
import { watchReplay } from '../../features/replay/replay-player';
import { RecordSchema } from '../../formats/record';
import { words } from '../../ui/words';
import { previewOf } from '../display/open-display';
import { pickFile } from '../files';
import { notify } from '../messages';
import { profile, terrain } from '../player';
import { closeScreen } from '../screens';
import { changeSettings } from '../settings';
import { replays } from '../storage/replays';

function replayOf(gameId: string): (() => void) | null {
  const kept = replays.value.find(({ id }) => id === gameId);
  if (!kept) return null;
  return () => {
    const record = v.safeParse(RecordSchema, kept.record);
    if (record.success) watchReplay({ ...record.output, mode: kept.mode }, kept.terrain);
    else notify(() => words.value.share.damagedReplay);
  };
}

export const ProfileView = ({ tab }: { tab: ProfileTab }) => (
  <ProfileScreen
    profile={profile.value}
    firstTab={tab}
    terrain={terrain.value}
    preview={previewOf}
    replayOf={replayOf}
    onBuy={buyTerrain}
    onTerrain={(id) => changeSettings({ terrain: id })}
    onClose={closeScreen}
  />
);

export const Replays = () => (
  <ReplaysScreen
    replays={replays.value}
    onWatch={(id) => replayOf(id)?.()}
    onOpenFile={pickFile}
    onClose={closeScreen}
  />
);

import * as v from 'valibot';
import { RecordSchema } from '../../formats/record';
import { ProfileScreen, type ProfileTab } from '../../ui/profile/profile';
import { ReplaysScreen } from '../../ui/screens/replays';
import { words } from '../../ui/words';
import { profile, terrain } from '../career';
import { previewOf } from '../display';
import { pickFile } from '../files';
import { notify } from '../messages';
import { buyTerrain } from '../online/entry';
import { replays } from '../replays';
import { closeScreen } from '../screens';
import { changeSettings } from '../settings';
import { watchReplay } from '../watch';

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

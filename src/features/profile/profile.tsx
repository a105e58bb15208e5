import { useState } from 'preact/hooks';
import type { Profile } from '../../progress/profile';
import { Choice } from '../../ui/form';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import { Achievements } from './achievements';
import { Overview } from './overview';
import { RecordList, type ReplayFinder } from './records';
import { TerrainPicker, type TerrainPickerProps } from './terrains';

export type ProfileTab = keyof typeof words.value.progress.tabs;

interface ProfileProps extends TerrainPickerProps {
  profile: Profile;
  firstTab: ProfileTab;
  replayOf: ReplayFinder;
  onClose: () => void;
}

export function ProfileScreen({ firstTab, replayOf, onClose, ...picker }: ProfileProps) {
  const text = words.value.progress;
  const { profile } = picker;
  const [tab, setTab] = useState(firstTab);
  return (
    <Screen title={text.title} kind="profile" onClose={onClose}>
      <Choice label={text.title} hideLabel value={tab} options={text.tabs} onChange={setTab} />
      {tab === 'overview' && <Overview profile={profile} />}
      {tab === 'terrains' && <TerrainPicker {...picker} />}
      {tab === 'achievements' && <Achievements profile={profile} />}
      {tab === 'records' && <RecordList records={profile.records} replayOf={replayOf} />}
    </Screen>
  );
}

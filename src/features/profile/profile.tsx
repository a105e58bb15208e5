import './profile.css';
import type { Signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { Choice } from '../../ui/form';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import { Achievements } from './achievements';
import { Overview } from './overview';
import { RecordList } from './records';
import { TerrainPicker } from './terrains';

export type ProfileTab = keyof typeof words.value.progress.tabs;

export function ProfileScreen({ chosen }: { chosen: Signal<ProfileTab> }) {
  const text = words.value.progress;
  const shell = useShell();
  const { player, settings, replays, picture, actions, screens, games } = shell;
  const profile = player.profile.value;
  const replayOf = (gameId: string) =>
    replays.find(gameId) ? () => actions.watchStoredReplay(gameId) : null;
  const tab = chosen.value;
  // A long log takes a moment to read, and both screens below need it.
  useEffect(() => void games.open(), []);
  const openHistory = () =>
    screens.openLazy(async () =>
      (await import('./history/history')).historyScreenOf(shell, await games.open()),
    );
  const openAlbum = () =>
    screens.openLazy(async () => (await import('./album/album')).albumScreenOf(shell, await games.open()));
  const footer = (tab === 'overview' || tab === 'records') && (
    <>
      <Button icon="list" onClick={openHistory}>
        {words.value.history.title}
      </Button>
      <Button icon="terrain" onClick={openAlbum}>
        {words.value.album.title}
      </Button>
    </>
  );
  return (
    <Screen title={text.title} kind="profile" footer={footer}>
      <Choice
        label={text.title}
        hideLabel
        value={tab}
        options={text.tabs}
        onChange={(next) => (chosen.value = next)}
      />
      {tab === 'overview' && <Overview profile={profile} />}
      {tab === 'terrains' && (
        <TerrainPicker
          profile={profile}
          terrain={player.terrain.value}
          preview={picture.previewOf}
          onTerrain={(terrain) => settings.change({ terrain })}
          onBuy={(terrain) => actions.buyTerrain(terrain)}
        />
      )}
      {tab === 'achievements' && <Achievements profile={profile} />}
      {tab === 'records' && <RecordList records={profile.records} replayOf={replayOf} />}
    </Screen>
  );
}

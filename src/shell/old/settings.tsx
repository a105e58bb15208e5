import { canUndoImport, undoImport, writeBackup } from '../../features/settings/backup';
import { SettingsScreen } from '../../features/settings/settings';
import { session } from '../../features/solo/presenter';
import { download } from '../../ui/files';
import { words } from '../../ui/words';
import { shownView } from '../bus';
import { display } from '../display/open-display';
import { pickFile } from '../files';
import { notify } from '../messages';
import { closeScreen } from '../screens';
import { changeSettings, settings } from '../settings';

function undo(): void {
  const isUndone = undoImport();
  if (isUndone) void session.restore();
  notify(() => words.value.storage[isUndone ? 'undone' : 'cannotUndo']);
}

export const SettingsView = () => (
  <SettingsScreen
    settings={settings.value}
    isPaused={shownView.value.phase === 'paused'}
    hasLandscape={display.stage.value !== null}
    onChange={changeSettings}
    onExport={() => download(`iso-mines-${new Date().toISOString().slice(0, 10)}.json`, writeBackup())}
    onImport={pickFile}
    onUndoImport={canUndoImport.value ? undo : null}
    onClose={closeScreen}
  />
);

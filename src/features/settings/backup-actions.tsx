import { useState } from 'preact/hooks';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { download } from '../../ui/file-dialogs';
import { words } from '../../ui/words';
import { canUndoImport, undoImport, writeBackup } from './backup';

export function BackupActions() {
  const { store, features, messages, pickFile } = useShell();
  const text = words.value.storage;
  const [canUndo, setCanUndo] = useState(canUndoImport(store));
  const save = () => download(`iso-mines-${new Date().toISOString().slice(0, 10)}.json`, writeBackup(store));

  function undo(): void {
    const isUndone = undoImport(store);
    if (isUndone) for (const feature of features) feature.onImport?.();
    setCanUndo(canUndoImport(store));
    messages.notify(() => words.value.storage[isUndone ? 'undone' : 'cannotUndo']);
  }

  return (
    <>
      <h3>{text.title}</h3>
      <div class="actions">
        <Button icon="save" onClick={save}>
          {text.export}
        </Button>
        <Button icon="folder" onClick={pickFile}>
          {text.import}
        </Button>
        {canUndo && (
          <Button icon="undo" onClick={undo}>
            {text.undoImport}
          </Button>
        )}
      </div>
    </>
  );
}

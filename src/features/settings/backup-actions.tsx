import { useEffect, useState } from 'preact/hooks';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { words } from '../../ui/words';
import { REPLACED_KEY } from './backup';
import { reviewImport } from './import/review';
import { exportEverything, isKeptForGood } from './keep-progress';

export function BackupActions() {
  const shell = useShell();
  const { texts } = shell.store;
  const text = words.value.storage;
  const [replaced, setReplaced] = useState(() => texts.read(REPLACED_KEY));
  const [isKept, setKept] = useState(true);
  useEffect(() => void isKeptForGood().then(setKept), []);

  function forgetReplaced(): void {
    texts.write(REPLACED_KEY, null);
    setReplaced(null);
  }

  return (
    <>
      <h3>{text.title}</h3>
      {!isKept && <p class="note">{text.keepNote}</p>}
      <div class="actions">
        <Button icon="save" onClick={() => void exportEverything(shell)}>
          {text.export}
        </Button>
        <Button icon="folder" onClick={shell.pickFile}>
          {text.import}
        </Button>
        {replaced !== null && (
          <Button icon="undo" onClick={() => void reviewImport(shell, text.title, replaced, forgetReplaced)}>
            {text.bringBack}
          </Button>
        )}
      </div>
    </>
  );
}

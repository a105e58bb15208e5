import { Run } from '../../packs/run';
import { useShell } from '../../shell/shell';
import { chooseFiles } from '../../ui/file-dialogs';
import { EndingScreen } from './screens/ending';
import { PackCard, PacksScreen } from './screens/packs';
import { type ExpeditionStore, isOwnPack } from './store';

interface HubProps {
  store: ExpeditionStore;
  onContinue: (key: string) => void;
  onNewRun: (key: string) => void;
  onRemove: (key: string) => void;
  onOpenPack: (files: File[]) => void;
}

/** The packs, with their runs and records. */
export function Hub({ store, onContinue, onNewRun, onRemove, onOpenPack }: HubProps) {
  const { screens } = useShell();

  function cardOf(key: string) {
    const pack = store.packOf(key);
    const ending = store.lastEnding(key);
    const openEnding = (run: Run) =>
      screens.open(() => <EndingScreen run={run} packRecords={store.recordsOf(key)} />);
    return (
      <PackCard
        key={key}
        pack={pack}
        name={key}
        packRecords={store.recordsOf(key)}
        onContinue={store.isUnderWay(key) ? () => onContinue(key) : null}
        onBegin={() => onNewRun(key)}
        onEnding={pack && ending ? () => openEnding(Run.resume(pack, ending)) : null}
        onRemove={isOwnPack(key) ? () => onRemove(key) : null}
      />
    );
  }

  return (
    <PacksScreen onOpen={() => chooseFiles(onOpenPack, { multiple: true })}>
      {store.packKeys().map(cardOf)}
    </PacksScreen>
  );
}

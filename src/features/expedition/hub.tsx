import { Run } from '../../packs/run';
import { closeScreen, openScreen } from '../../shell/screens';
import { showRun, startNewRun } from './activity';
import { ask } from './confirm';
import { pickPack } from './open-pack';
import { EndingScreen } from './screens/ending';
import { PackCard, PacksScreen } from './screens/packs';
import { bookOf, isOwn, isUnderWay, lastEnding, packKeys, packOf, removePack } from './store';

function Entry({ packKey: key }: { packKey: string }) {
  const pack = packOf(key);
  const ending = lastEnding(key);
  const openEnding = (run: Run) =>
    openScreen(() => <EndingScreen run={run} book={bookOf(key)} onClose={closeScreen} />);
  const remove = () => {
    removePack(key);
    closeScreen();
  };
  return (
    <PackCard
      pack={pack}
      name={key}
      book={bookOf(key)}
      onContinue={isUnderWay(key) ? () => showRun(key) : null}
      onBegin={() => startNewRun(key)}
      onEnding={pack && ending ? () => openEnding(Run.resume(pack, ending)) : null}
      onRemove={isOwn(key) ? () => ask('removePack', remove) : null}
    />
  );
}

/** The packs, with their runs and records. */
export function Hub() {
  return (
    <PacksScreen onOpen={pickPack} onClose={closeScreen}>
      {packKeys().map((key) => (
        <Entry key={key} packKey={key} />
      ))}
    </PacksScreen>
  );
}

import { PackCard, PacksScreen } from '../../ui/expedition/packs';
import { expeditionText } from '../../ui/expedition/text';
import { ConfirmScreen } from '../../ui/screens/confirm';
import { closeScreen, openScreen } from '../screens';
import { showRun } from './activity';
import { pickPack } from './open-pack';
import { books, isOwn, packKeys, packOf, removePack, savedRun } from './store';

function ask(question: 'startOver' | 'removePack', onConfirm: () => void): void {
  openScreen(() => (
    <ConfirmScreen {...expeditionText.value[question]} onConfirm={onConfirm} onClose={closeScreen} />
  ));
}

function Entry({ packKey: key }: { packKey: string }) {
  const pack = packOf(key);
  const state = savedRun(key)?.state;
  const isUnderWay =
    state !== undefined && state.steps > 0 && pack?.nodes.get(state.trail.at(-1) ?? '')?.kind !== 'end';
  const begin = () => showRun(key, true);
  const remove = () => {
    removePack(key);
    closeScreen();
  };
  return (
    <PackCard
      pack={pack}
      name={key}
      book={books.state.value.find((book) => book.key === key)}
      onContinue={isUnderWay ? () => showRun(key) : null}
      onBegin={isUnderWay ? () => ask('startOver', begin) : begin}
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

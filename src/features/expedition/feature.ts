import * as v from 'valibot';
import { parseJson } from '../../formats/json';
import { isPackFileName } from '../../packs/pack';
import type { Feature } from '../../shell/feature';
import { buildOnFirstUse } from '../../shell/load-part';
import type { Shell } from '../../shell/shell';
import { storageKeyOf } from '../../shell/storage/stored-value';
import { words } from '../../ui/words';
import { readFolder } from './folder';

const WithShownRun = v.object({ data: v.object({ shown: v.string() }) });

export function expeditionFeature(shell: Shell): Feature {
  const load = buildOnFirstUse(
    shell.load,
    () => import('./expedition'),
    ({ Expedition }) => new Expedition(shell),
  );
  // A glance at the save needs none of the feature's code.
  const savedText = () => shell.store.texts.read(storageKeyOf({ name: 'expedition' })) ?? '';
  const wasOnScreen = () => v.is(WithShownRun, parseJson(savedText()));
  const hasUncountedStops = () =>
    !shell.player.profile.peek().furthestStop && savedText().includes('"key":"expedition"');
  const openPack = async (files: readonly File[]) => (await load()).openPack(files);

  return {
    menu() {
      const { title, menuNote } = words.value.expedition;
      const onClick = () => shell.screens.openLazy(async () => (await load()).Hub);
      return [{ kind: 'row', icon: 'map', label: title, note: menuNote, onClick }];
    },
    openFile: ({ file, text, content }) =>
      !content.ok && (isPackFileName(file.name) || /^nodes:/m.test(text)) ? openPack([file]) : null,
    openDrop(files, folder) {
      const isPack = files.length > 1 && files.some(({ name }) => isPackFileName(name));
      if (folder) void readFolder(folder, shell.messages).then((found) => found && openPack(found));
      else if (isPack) void openPack(files);
      return folder !== null || isPack;
    },
    openStoredValues: load,
    async resume() {
      if (wasOnScreen()) (await load()).resume();
    },
    // If a link has taken the run's place, the save must say so.
    onStarted: () => void ((wasOnScreen() || hasUncountedStops()) && load()),
  };
}

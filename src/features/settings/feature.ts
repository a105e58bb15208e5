import type { ComponentType } from 'preact';
import type { Feature } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { words } from '../../ui/words';

const GAMES_WORTH_KEEPING = 5;

export function settingsFeature(shell: Shell): Feature {
  /** An export or an import covers the values of features that have not been used yet, too. */
  async function withAllStoredValues<Part>(part: Promise<Part>): Promise<Part> {
    await Promise.all([part, ...shell.features.map(async (feature) => feature.openStoredValues?.())]);
    return part;
  }
  const importScreen = async (): Promise<ComponentType> =>
    (await withAllStoredValues(import('./settings'))).SettingsScreen;
  const offerToKeep = async () =>
    (await shell.load(() => import('./keep-progress'))).offerToKeepProgress(shell);

  return {
    menu: () => [
      {
        kind: 'tile',
        icon: 'settings',
        label: words.value.settings.title,
        onClick: () => shell.screens.openLazy(importScreen),
      },
    ],
    openFile: (chosen) =>
      chosen.text.includes('"iso-mines-backup"')
        ? shell
            .load(() => withAllStoredValues(import('./import/review')))
            .then((part) => part.reviewImport(shell, chosen.file.name, chosen.text))
        : null,
    onStarted() {
      let last = shell.player.profile.peek().games;
      shell.player.profile.subscribe(({ games }) => {
        const hasPlayed = games === last + 1 && games >= GAMES_WORTH_KEEPING;
        if (hasPlayed && !shell.settings.current.peek().hadKeepOffer) void offerToKeep();
        last = games;
      });
    },
  };
}

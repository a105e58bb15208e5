import type { FeatureWith } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { takeTabNote } from '../../shell/storage/tab-notes';
import { mismatchText } from '../../ui/problem-words';
import { words } from '../../ui/words';

export function replayFeature(shell: Shell): FeatureWith<'watchReplay' | 'watchStoredReplay' | 'shareGame'> {
  const loadPlayer = () => shell.load(() => import('./replay-player'));
  const openList = () => shell.screens.openLazy(async () => (await import('./replay-list')).ReplaysScreen);
  const note = takeTabNote('replay-place');

  return {
    menu: () => [{ kind: 'tile', icon: 'film', label: words.value.share.replays, onClick: openList }],
    openFile({ file, content }) {
      const opened = content.ok ? content.value : null;
      if (opened?.kind === 'position')
        return shell
          .load(() => import('./position-viewer'))
          .then((part) => part.showPosition(shell, opened.position));
      if (opened?.kind !== 'replay') return null;
      const { mismatch, record } = opened;
      if (mismatch) shell.messages.notify(() => mismatchText(file.name, mismatch));
      return loadPlayer().then((part) => part.watchReplay(shell, record, shell.player.terrain.peek()));
    },
    async resume() {
      if (note) (await loadPlayer()).resumeReplay(shell, note);
    },
    actions: {
      watchReplay: (recording, terrain) =>
        void loadPlayer().then((part) => part.watchReplay(shell, recording, terrain)),
      watchStoredReplay: (gameId, back) =>
        void loadPlayer().then((part) => part.watchStoredReplay(shell, gameId, back)),
      shareGame: (recording) =>
        shell.screens.openLazy(async () => (await import('./share')).shareScreenOf(recording)),
    },
  };
}

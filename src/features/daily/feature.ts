import { h } from 'preact';
import type { FeatureWith } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { usePart } from '../../shell/use-part';
import { words } from '../../ui/words';
import { currentDay } from './today';

export function dailyFeature(shell: Shell): FeatureWith<'shareDaily'> {
  const openScreen = () => shell.screens.openLazy(async () => (await import('./screen')).DailyScreen);
  let isLinked = false;

  return {
    menu() {
      const text = words.value.menu;
      const isTried = (shell.player.profile.value.dailyTried ?? '') >= currentDay.value;
      const note = isTried ? text.dailyTried : text.dailyFresh;
      return [{ kind: 'row', icon: 'calendar', label: text.daily, note, onClick: openScreen }];
    },
    DailyResult(props) {
      const part = usePart(() => import('./result-card'));
      return part && h(part.ResultCard, props);
    },
    followLink({ daily }) {
      // At the start, the screen waits for the game that it covers.
      if (daily && shell.activities.current.peek()) openScreen();
      else isLinked = daily === true;
    },
    onStarted() {
      if (isLinked) openScreen();
    },
    actions: {
      shareDaily: (day, result) =>
        shell.screens.openLazy(async () => {
          const { ShareScreen } = await import('./share-screen');
          return () => h(ShareScreen, { day, result });
        }),
    },
  };
}

import { dailyPlan } from '../../formats/plan';
import type { Feature } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { words } from '../../ui/words';

const today = () => new Date().toISOString().slice(0, 10);

export function dailyFeature(shell: Shell): Feature {
  function play(): void {
    // Starting it again would throw away the one try that counts.
    const isUnderWay = shell.actions.returnToGame(({ daily }) => daily === today());
    if (!isUnderWay) void shell.actions.offerGame(dailyPlan(today()));
  }

  return {
    menu() {
      const text = words.value.menu;
      const isTried = (shell.player.profile.value.dailyTried ?? '') >= today();
      const note = isTried ? text.dailyTried : text.dailyFresh;
      return [{ kind: 'row', icon: 'calendar', label: text.daily, note, onClick: play }];
    },
  };
}

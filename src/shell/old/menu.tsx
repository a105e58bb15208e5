import { isOver } from '../../core/game';
import { expeditionMenu } from '../../features/expedition/feature';
import { HelpScreen } from '../../features/learn/help';
import { startLesson } from '../../features/learn/lesson';
import { onlineMenu } from '../../features/online/feature';
import { startShowcase } from '../../features/showcase/activity';
import { offer } from '../../features/solo/confirm-leave';
import { game, play } from '../../features/solo/presenter';
import { dailyPlan } from '../../formats/plan';
import { words } from '../../ui/words';
import { goHome } from '../activities';
import { profile } from '../player';
import { closeAllScreens, closeScreen, openScreen } from '../screens';
import { type MenuItem, MenuScreen } from '../views/menu';
import { NewGame } from './new-game';
import { ProfileView, Replays } from './profile';
import { SettingsView } from './settings';

const today = () => new Date().toISOString().slice(0, 10);

function playDaily(): void {
  const { match, view } = game.peek();
  // Starting it again would throw away the one try that counts.
  if (match.peek().plan.daily === today() && !isOver(view.peek())) {
    goHome();
    closeAllScreens();
  } else void offer(() => play(dailyPlan(today())));
}

const Help = () => <HelpScreen onLesson={startLesson} onClose={closeScreen} />;
const Overview = () => <ProfileView tab="overview" />;
const Terrains = () => <ProfileView tab="terrains" />;

export function Menu() {
  const text = words.value.menu;
  const isTried = (profile.value.dailyTried ?? '') >= today();
  const main: MenuItem[] = [
    { icon: 'plus', label: words.value.newGame.title, onClick: () => openScreen(NewGame) },
    {
      icon: 'calendar',
      label: text.daily,
      note: isTried ? text.dailyTried : text.dailyFresh,
      onClick: playDaily,
    },
    ...expeditionMenu(),
    ...onlineMenu(),
  ];
  const more: MenuItem[] = [
    { icon: 'person', label: words.value.progress.title, onClick: () => openScreen(Overview) },
    { icon: 'terrain', label: words.value.progress.tabs.terrains, onClick: () => openScreen(Terrains) },
    { icon: 'eye', label: text.showcase, onClick: () => startShowcase(null) },
    { icon: 'film', label: words.value.share.replays, onClick: () => openScreen(Replays) },
    { icon: 'settings', label: words.value.settings.title, onClick: () => openScreen(SettingsView) },
    { icon: 'help', label: text.help, onClick: () => openScreen(Help) },
  ];
  return <MenuScreen main={main} more={more} onClose={closeScreen} />;
}

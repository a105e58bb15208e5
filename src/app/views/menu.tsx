import { isOver } from '../../core/game';
import { dailyPlan } from '../../formats/plan';
import { HelpScreen } from '../../ui/screens/help';
import { type MenuItem, MenuScreen } from '../../ui/screens/menu';
import { words } from '../../ui/words';
import { profile } from '../career';
import { goHome } from '../director';
import { expeditionMenu } from '../expedition/entry';
import { startLesson } from '../lesson/activity';
import { offer } from '../offer';
import { onlineMenu } from '../online/entry';
import { closeAllScreens, closeScreen, openScreen } from '../screens';
import { startShowcase } from '../showcase/activity';
import { game, play } from '../solo/table';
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

import { isOver } from '../../core/game';
import { dailyPlan } from '../../formats/plan';
import { HelpScreen } from '../../ui/screens/help';
import { type MenuItem, MenuScreen } from '../../ui/screens/menu';
import { newGameText } from '../../ui/text/game';
import { menuText } from '../../ui/text/menu';
import { progressText } from '../../ui/text/progress';
import { settingsText } from '../../ui/text/settings';
import { shareText } from '../../ui/text/share';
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
  const text = menuText.value;
  const isTried = (profile.value.dailyTried ?? '') >= today();
  const main: MenuItem[] = [
    { icon: 'plus', label: newGameText.value.title, onClick: () => openScreen(NewGame) },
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
    { icon: 'person', label: progressText.value.title, onClick: () => openScreen(Overview) },
    { icon: 'terrain', label: progressText.value.tabs.terrains, onClick: () => openScreen(Terrains) },
    { icon: 'eye', label: text.showcase, onClick: () => startShowcase(null) },
    { icon: 'film', label: shareText.value.replays, onClick: () => openScreen(Replays) },
    { icon: 'settings', label: settingsText.value.title, onClick: () => openScreen(SettingsView) },
    { icon: 'help', label: text.help, onClick: () => openScreen(Help) },
  ];
  return <MenuScreen main={main} more={more} onClose={closeScreen} />;
}

import { freshPlan } from '../../formats/plan';
import { type NewGameChoice, NewGameScreen } from '../../ui/screens/new-game';
import { closeScreen } from '../screens';
import { changeSettings, settings } from '../settings';
import { play } from '../solo/table';

function start(choice: NewGameChoice): void {
  changeSettings(choice);
  void play(freshPlan(choice.mode, choice.field, choice.noGuess));
}

export const NewGame = () => <NewGameScreen last={settings.value} onStart={start} onClose={closeScreen} />;

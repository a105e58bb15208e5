import { type NewGameChoice, NewGameScreen } from '../../features/solo/new-game';
import { play } from '../../features/solo/presenter';
import { freshPlan } from '../../formats/plan';
import { isUnlocked } from '../../progress/unlocks';
import { TERRAINS, terrainName } from '../../terrains';
import { language } from '../../ui/words';
import { profile, terrain } from '../player';
import { closeScreen } from '../screens';
import { changeSettings, settings } from '../settings';

function start(choice: NewGameChoice): void {
  changeSettings(choice);
  void play(freshPlan(choice.mode, choice.field, choice.noGuess));
}

export function NewGame() {
  const locked = TERRAINS.find(({ id }) => id === terrain.value && !isUnlocked(id, profile.value));
  return (
    <NewGameScreen
      last={settings.value}
      lockedTerrain={locked ? terrainName(locked.id, language.value) : null}
      onStart={start}
      onClose={closeScreen}
    />
  );
}

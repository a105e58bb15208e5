import { PRESETS } from '../../core/levels';
import { freshPlan } from '../../formats/plan';
import { goHome, show } from '../../shell/activities';
import { camera, display } from '../../shell/display/open-display';
import { notify } from '../../shell/messages';
import { closeAllScreens } from '../../shell/screens';
import { visit } from '../../shell/settings';
import { FullscreenButton, MuteButton } from '../../shell/views/tools';
import { TERRAINS, terrainName } from '../../terrains';
import { isFullscreen, setFullscreen } from '../../ui/fullscreen';
import { stayAwake } from '../../ui/stay-awake';
import { language, words } from '../../ui/words';
import { offer } from '../solo/confirm-leave';
import { play } from '../solo/presenter';
import { ShowcaseControls } from './controls';
import { Tour } from './tour';

/** Tours all terrains, or stays in one. */
export function startShowcase(only: string | null): void {
  if (!display.stage.peek()) return notify(() => words.value.showcase.needsWebGl);
  const tour = new Tour(only);
  const wasFullscreen = isFullscreen.peek();
  let letSleep = () => {};

  function playHere(): void {
    const terrain = tour.terrain.id;
    void offer(() => {
      visit.value = { ...visit.value, terrain };
      return play(freshPlan('classic', PRESETS.beginner, true), true);
    });
  }

  function intercept(code: string): boolean {
    const digit = Number(/^Digit(\d)$/.exec(code)?.[1]);
    if (digit >= 1 && digit <= TERRAINS.length) tour.turn(digit - 1 - tour.place.value);
    else if (['ArrowRight', 'KeyD', 'Space'].includes(code)) tour.turn(1);
    else if (['ArrowLeft', 'KeyA'].includes(code)) tour.turn(-1);
    else if (code === 'Enter') playHere();
    else if (code === 'Escape') goHome();
    else return false;
    return true;
  }

  const Hud = () => (
    <ShowcaseControls
      name={terrainName(tour.terrain.id, language.value)}
      place={tour.place.value}
      of={TERRAINS.length}
      onTurn={(step) => tour.turn(step)}
      onPlay={playHere}
      onExit={goHome}
    >
      <MuteButton />
      <FullscreenButton />
    </ShowcaseControls>
  );

  closeAllScreens();
  show({
    Hud,
    intercept,
    timeMs: () => tour.timeMs,
    enter() {
      tour.start();
      camera.fit();
      display.setDrift(true);
      setFullscreen(true);
      letSleep = stayAwake();
    },
    leave() {
      tour.stop();
      display.setDrift(false);
      if (!wasFullscreen) setFullscreen(false);
      letSleep();
    },
  });
}

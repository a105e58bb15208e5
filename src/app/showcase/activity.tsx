import { PRESETS } from '../../core/levels';
import { freshPlan } from '../../formats/plan';
import { TERRAINS, terrainName } from '../../terrains';
import { isFullscreen, setFullscreen } from '../../ui/fullscreen';
import { ShowcaseControls } from '../../ui/hud/showcase-controls';
import { language, words } from '../../ui/words';
import { goHome, show } from '../director';
import { camera, display } from '../display';
import { notify } from '../messages';
import { offer } from '../offer';
import { closeAllScreens } from '../screens';
import { visit } from '../settings';
import { play } from '../solo/table';
import { FullscreenButton, MuteButton } from '../views/tools';
import { Tour } from './tour';
import { stayAwake } from './wake';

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

import { PRESETS } from '../../core/levels';
import { freshPlan } from '../../formats/plan';
import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { FullscreenButton, MuteButton } from '../../shell/views/tools';
import { TERRAINS, terrainName } from '../../terrains';
import { isFullscreen, setFullscreen } from '../../ui/fullscreen';
import { stayAwake } from '../../ui/stay-awake';
import { language, words } from '../../ui/words';
import { ShowcaseControls } from './controls';
import { Tour } from './tour';

/** Tours all terrains, or stays in one. */
export function startShowcase(shell: Shell, only: string | null): void {
  if (!shell.picture.stage.peek()) return shell.messages.notify(() => words.value.showcase.needsWebGl);
  shell.screens.closeAll();
  shell.activities.start((stage) => showcaseActivity(shell, stage, only));
}

function showcaseActivity(shell: Shell, stage: StageAccess, only: string | null): Activity {
  const { goHome } = shell.activities;
  const tour = new Tour(shell, stage, only);
  const wasFullscreen = isFullscreen.peek();
  let letSleep = () => {};

  function playHere(): void {
    const terrain = tour.terrain.id;
    void shell.actions.offerGame(freshPlan('classic', PRESETS.beginner, true), {
      practice: true,
      onStart: () => shell.settings.override({ terrain }),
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

  return {
    Hud,
    intercept,
    movesCamera: true,
    timeMs: () => tour.timeMs,
    enter() {
      tour.start();
      stage.setDrift(true);
      setFullscreen(true);
      letSleep = stayAwake();
    },
    leave() {
      tour.stop();
      if (!wasFullscreen) setFullscreen(false);
      letSleep();
    },
  };
}

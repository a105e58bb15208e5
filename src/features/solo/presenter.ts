import { computed } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import type { CameraState } from '../../core/surface';
import type { Plan } from '../../formats/plan';
import { goHome } from '../../shell/activities';
import { bus } from '../../shell/bus';
import { camera } from '../../shell/display/open-display';
import { terrain } from '../../shell/player';
import { closeAllScreens } from '../../shell/screens';
import { saveAtRest } from '../../shell/storage/autosave';
import { Session } from './session';

/** Puts the solo session on the landscape, while it has the landscape. */

let isShown = false;
/** Where solo play's camera stands while something else is shown. */
let parkedCamera: CameraState | null = null;
let countdown: number | null = null;

export const session: Session = new Session({
  present(cameraState, grows) {
    parkedCamera = cameraState;
    if (!isShown) return;
    game.peek().proceed();
    present(grows);
  },
  update(events) {
    if (!isShown) game.peek().host.pause();
    else if (events) showView(events);
    else showCountdown(game.peek().giftSeconds.peek());
  },
  camera: () => (isShown ? camera.save() : parkedCamera),
});

export const game = computed(() => session.game.value);

/** Leaves whatever is on, and starts a game. */
export function play(plan: Plan, practice = false): Promise<void> {
  goHome();
  closeAllScreens();
  return session.start(plan, practice);
}

export function takeLandscape(): void {
  isShown = true;
  present(false);
}

export function leaveLandscape(): void {
  game.peek().host.pause();
  game.peek().releaseFlagSwitch();
  parkedCamera = camera.save();
  showCountdown(null);
  isShown = false;
}

function present(grows: boolean): void {
  game.peek().takeFlagSwitch(() => session.save());
  if (!grows) showScene(false);
  showView([]);
  if (parkedCamera) camera.restore(parkedCamera);
  else camera.fit();
}

function showScene(blend: boolean): void {
  bus.emit('scene', { terrain: terrain.peek(), seed: game.peek().match.peek().scenery, blend });
}

function showView(events: readonly GameEvent[]): void {
  const { host, giftSeconds } = game.peek();
  bus.emit('view', host.view, events);
  showCountdown(giftSeconds.peek());
  game.peek().pauseIfUnseen();
}

function showCountdown(seconds: number | null): void {
  if (seconds !== countdown) bus.emit('countdown', seconds);
  countdown = seconds;
}

terrain.subscribe(() => {
  if (!isShown) return;
  showScene(true);
  showView([]);
});

saveAtRest(() => isShown && session.touch());

export const togglePause = (): void => game.peek().togglePause();

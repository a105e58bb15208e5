import type { Activity } from '../../shell/activities';
import { askForHint } from './hints';
import { SoloHud } from './hud';
import { game, leaveLandscape, session, takeLandscape, togglePause } from './presenter';

export const soloActivity: Activity = {
  Hud: SoloHud,
  enter: takeLandscape,
  leave: leaveLandscape,
  timeMs: () => game.peek().host.timeMs,
  score: () => game.peek().score,
  send: (move) => game.peek().send(move),
  isFirstDigSafe: () => game.peek().isFirstDigSafe,
  resume: () => game.peek().resume(),
  interrupt: () => game.peek().host.pause(),
  proceed: () => game.peek().proceed(),
  commands: {
    pause: togglePause,
    restart: () => void session.restart(),
    undo: () => session.undo(),
    hint: () => void askForHint(),
    wave: () => game.peek().host.waveOffGift(),
  },
};

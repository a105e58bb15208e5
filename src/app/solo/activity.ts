import type { Activity } from '../director';
import { SoloHud } from '../views/solo-hud';
import { askForHint } from './advice';
import { game, leaveLandscape, session, takeLandscape, togglePause } from './table';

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

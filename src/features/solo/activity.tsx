import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { saveWhenInputRests } from '../../shell/storage/autosave';
import { SoloHud } from './hud';
import { Presenter } from './presenter';
import type { SoloSession } from './session';

export function soloActivity(shell: Shell, session: SoloSession, stage: StageAccess): Activity {
  const presenter = new Presenter(shell, session, stage);
  const leaving = new AbortController();
  const game = () => session.game.peek();
  return {
    Hud: () => <SoloHud presenter={presenter} />,
    enter() {
      session.show(presenter);
      shell.player.followTerrain(() => presenter.changeTerrain(), leaving.signal);
      saveWhenInputRests(() => session.saveClockAndCamera(), leaving.signal);
    },
    leave() {
      presenter.hints.dismiss();
      session.hide();
      leaving.abort();
    },
    timeMs: () => game().host.timeMs,
    score: () => game().score,
    send: (move) => game().send(move),
    isFirstDigSafe: () => game().isFirstDigSafe,
    resume: () => game().resume(),
    interrupt: () => game().host.pause(),
    resumeIfInterrupted: () => game().resumeIfInterrupted(),
    get back() {
      return presenter.backToResult;
    },
    intercept(code) {
      const goBack = code === 'Escape' ? presenter.backToResult : undefined;
      goBack?.();
      return goBack !== undefined;
    },
    commands: {
      pause: () => game().togglePause(),
      restart: () => void session.restart(),
      undo: () => session.undo(),
      hint: () => void presenter.hints.ask(game()),
      wave: () => game().host.waveOffGift(),
    },
  };
}

import { signal } from '@preact/signals';
import { Replay } from '../../host/replay';
import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { IconButton } from '../../ui/buttons';
import { stayAwake } from '../../ui/stay-awake';
import { words } from '../../ui/words';
import { type BenchResult, BenchScreen } from './results';
import { type ScriptedGame, scriptGames } from './script';

const STEP_MS = 50;
const TILE_PX = 64;
const FOLLOW_EVERY_MS = 1000;

/** Plays a scripted minute and shows how this device's frames kept up. */
export async function startBench(shell: Shell): Promise<void> {
  const info = shell.picture.stage.peek()?.info();
  if (!info) return shell.messages.notify(() => words.value.bench.needsWebGl);
  const games = await scriptGames(shell.fields);
  shell.screens.closeAll();
  shell.activities.start((stage) => benchActivity(shell, stage, games, info));
}

function benchActivity(
  { activities, screens, player: { terrain }, picture }: Shell,
  stage: StageAccess,
  games: ScriptedGame[],
  firstInfo: Pick<BenchResult, 'gpu' | 'quality'>,
): Activity {
  const { goHome } = activities;
  const intervals: number[] = [];
  const totalMs = games.reduce((sum, { ms }) => sum + ms, 0);
  const secondsLeft = signal(totalMs / 1000);
  let elapsed = 0;
  let cleanUps: (() => void)[] = [];

  function play([game, ...rest]: ScriptedGame[]): void {
    if (!game) return finish();
    const startedAt = elapsed;
    let followedAt = -Infinity;
    const replay = new Replay(game.record, (view, events, cell) => {
      stage.showView(view, events);
      if (cell === null || (elapsed - followedAt < FOLLOW_EVERY_MS && view.phase === 'playing')) return;
      followedAt = elapsed;
      stage.camera.zoomTo(cell, TILE_PX);
    });
    stage.showScene({ terrain: terrain.peek(), seed: 1, hour: 'noon', blend: false });
    replay.seek(-1);

    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      if (!document.hidden) elapsed += now - last;
      last = now;
      secondsLeft.value = Math.max(0, Math.ceil((totalMs - elapsed) / 1000));
      replay.playTo(elapsed - startedAt);
      if (elapsed - startedAt < game.ms) return;
      clearInterval(timer);
      play(rest);
    }, STEP_MS);
    cleanUps.push(() => clearInterval(timer));
  }

  const finish = (): void => {
    const result = {
      ...(picture.stage.peek()?.info() ?? firstInfo),
      terrain: terrain.peek(),
      intervals: intervals.sort((a, b) => a - b),
    };
    goHome();
    screens.open(() => <BenchScreen {...result} />);
  };

  const Hud = () => (
    <>
      <div class="input-shield" />
      <div class="cards">
        <div class="panel card">
          <p>{words.value.bench.left(secondsLeft.value)}</p>
          <IconButton icon="close" kind="quiet" label={words.value.hud.back} onClick={goHome} />
        </div>
      </div>
    </>
  );

  return {
    Hud,
    timeMs: () => Math.round(elapsed),
    commands: { pause: goHome },
    enter() {
      stage.measureFrames((ms) => intervals.push(ms));
      cleanUps = [stayAwake()];
      play(games);
    },
    leave: () => cleanUps.forEach((end) => end()),
  };
}

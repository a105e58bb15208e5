import { signal } from '@preact/signals';
import { Replay } from '../../host/replay';
import { goHome, show } from '../../shell/activities';
import { bus } from '../../shell/bus';
import { camera, display } from '../../shell/display/open-display';
import { notify } from '../../shell/messages';
import { terrain } from '../../shell/player';
import { closeAllScreens, closeScreen, openScreen } from '../../shell/screens';
import { look } from '../../shell/settings';
import { IconButton } from '../../ui/buttons';
import { stayAwake } from '../../ui/stay-awake';
import { words } from '../../ui/words';
import { BenchScreen } from './results';
import { type Act, writeActs } from './script';

const STEP_MS = 50;
const TILE_PX = 64;
const FOLLOW_EVERY_MS = 1000;

/** Plays a scripted minute and shows how this device's frames kept up. */
export async function startBench(): Promise<void> {
  const measured = display.stage.peek();
  if (!measured) return notify(() => words.value.bench.needsWebGl);
  const acts = await writeActs();
  const intervals: number[] = [];
  const totalMs = acts.reduce((sum, { ms }) => sum + ms, 0);
  const secondsLeft = signal(totalMs / 1000);
  let elapsed = 0;
  let endings: (() => void)[] = [];

  function play([act, ...rest]: Act[]): void {
    if (!act) return finish();
    const startedAt = elapsed;
    let followedAt = -Infinity;
    const replay = new Replay(act.record, (view, events, cell) => {
      bus.emit('view', view, events);
      if (cell === null || (elapsed - followedAt < FOLLOW_EVERY_MS && view.phase === 'playing')) return;
      followedAt = elapsed;
      camera.zoomTo(cell, TILE_PX);
    });
    bus.emit('scene', { terrain: terrain.peek(), seed: 1, blend: false });
    replay.seek(-1);

    let last = performance.now();
    const timer = setInterval(() => {
      const now = performance.now();
      if (!document.hidden) elapsed += now - last;
      last = now;
      secondsLeft.value = Math.max(0, Math.ceil((totalMs - elapsed) / 1000));
      replay.playTo(elapsed - startedAt);
      if (elapsed - startedAt < act.ms) return;
      clearInterval(timer);
      play(rest);
    }, STEP_MS);
    endings.push(() => clearInterval(timer));
  }

  const finish = (): void => {
    const result = {
      ...(display.stage.peek() ?? measured).info(),
      terrain: terrain.peek(),
      intervals: intervals.sort((a, b) => a - b),
    };
    goHome();
    openScreen(() => <BenchScreen {...result} onClose={closeScreen} />);
  };

  const Hud = () => (
    <>
      <div class="swipe" />
      <div class="cards">
        <div class="panel card">
          <p>{words.value.bench.left(secondsLeft.value)}</p>
          <IconButton icon="close" kind="quiet" label={words.value.hud.back} onClick={goHome} />
        </div>
      </div>
    </>
  );

  closeAllScreens();
  show({
    Hud,
    timeMs: () => Math.round(elapsed),
    commands: { pause: goHome },
    enter() {
      // The battery setting skips frames on purpose, which would read as slowness.
      display.setLook({ ...look.peek(), battery: false });
      display.setFrameListener((ms) => intervals.push(ms));
      endings = [stayAwake(), () => display.setFrameListener(null), () => display.setLook(look.peek())];
      play(acts);
    },
    leave: () => endings.forEach((end) => end()),
  });
}

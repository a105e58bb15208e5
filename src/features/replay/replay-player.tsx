import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { randomSeed } from '../../core/random';
import { RecordSchema } from '../../formats/record';
import type { Recording } from '../../formats/replay';
import { readStored } from '../../formats/stored';
import { Replay } from '../../host/replay';
import { longPausesOf } from '../../progress/pace';
import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { keepViewedGame, viewedGameFormat } from '../../shell/viewed-game';
import { ViewerBar } from '../../shell/views/viewer-bar';
import { wayBack } from '../../shell/way-back';
import { words } from '../../ui/words';
import { ReplayBar } from './replay-bar';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** A look at the untouched field before the first dig. */
const LEAD_MS = 700;
const STEP_MS = 30;
const SKIP_MS = 5000;

/** Plays a record on the stage. The game in progress waits, paused. */
export function watchReplay(shell: Shell, record: Recording, terrain: string, back?: () => void): void {
  shell.screens.closeAll();
  shell.activities.start((stage) => replayActivity(shell, stage, record, terrain, back));
}

export async function watchStoredReplay(shell: Shell, gameId: string, back = wayBack(shell)): Promise<void> {
  const stored = shell.replays.find(gameId) ?? (await (await shell.games.open()).replayOf(gameId));
  const record = v.safeParse(RecordSchema, stored?.record);
  if (stored && record.success)
    watchReplay(shell, { ...record.output, mode: stored.mode }, stored.terrain, back);
  else shell.messages.notify(() => words.value.share.damagedReplay);
}

/** After a reload, the replay stands where it was. */
export function resumeReplay(shell: Shell, note: string): void {
  const viewed = readStored(viewedGameFormat('replay'), note);
  if (!viewed.ok) return;
  const { recording, terrain, place } = viewed.value;
  shell.activities.start((stage) => replayActivity(shell, stage, recording, terrain, undefined, place));
}

function replayActivity(
  shell: Shell,
  stage: StageAccess,
  record: Recording,
  terrain: string,
  back?: () => void,
  pausedAtMs?: number,
): Activity {
  const scene = { terrain, seed: randomSeed(Math.random), blend: false };
  const time = signal(-LEAD_MS);
  const speed = signal(1);
  const isPlaying = signal(false);
  // The bar needs no finer steps, and would cost a layout for each.
  const shownMs = computed(() =>
    time.value < replay.durationMs ? Math.max(0, Math.floor(time.value / 100) * 100) : replay.durationMs,
  );
  const pauses = longPausesOf(record);
  let timer = 0;

  const replay = new Replay(record, (view, events, cell) => {
    stage.showView(view, events);
    stage.setFocus({ cell: view.phase === 'playing' ? cell : null, pressed: [] });
    if (cell !== null) stage.camera.reveal(cell);
  });

  function seek(ms: number): void {
    time.value = ms <= 0 ? -LEAD_MS : Math.min(ms, replay.durationMs);
    // A new scene ends the effects of the moment that was left.
    stage.showScene(scene);
    replay.seek(time.value);
  }

  function stop(): void {
    clearInterval(timer);
    isPlaying.value = false;
  }

  function play(): void {
    if (time.value >= replay.durationMs) seek(0);
    let last = performance.now();
    isPlaying.value = true;
    timer = window.setInterval(() => {
      const now = performance.now();
      time.value = Math.min(replay.durationMs, time.value + (now - last) * speed.value);
      last = now;
      replay.playTo(time.value);
      if (time.value >= replay.durationMs) stop();
    }, STEP_MS);
  }

  const toggle = () => (isPlaying.value ? stop() : play());
  const keys: Record<string, () => void> = {
    Space: toggle,
    KeyP: toggle,
    Escape: () => (back ?? shell.activities.goHome)(),
    ArrowLeft: () => seek(time.value - SKIP_MS),
    ArrowRight: () => seek(Math.max(0, time.value) + SKIP_MS),
  };

  return {
    Hud: () => (
      <>
        <ViewerBar title={words.value.hud.replay} />
        <ReplayBar
          timeMs={shownMs.value}
          durationMs={replay.durationMs}
          clearedBbbv={replay.clearedBbbv}
          pauses={pauses}
          isPlaying={isPlaying.value}
          speed={speed.value}
          onToggle={toggle}
          onSeek={seek}
          onSpeed={() => {
            speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + 1] ?? 0.5;
          }}
          onReview={() => shell.actions.reviewGame({ recording: record, terrain, back })}
          onShare={() => shell.actions.shareGame(record)}
        />
      </>
    ),
    enter() {
      seek(pausedAtMs ?? 0);
      stage.camera.fit();
      if (pausedAtMs === undefined) play();
    },
    back,
    leave() {
      stop();
      keepViewedGame('replay', null);
    },
    interrupt() {
      stop();
      keepViewedGame('replay', { recording: record, terrain, place: time.peek() });
    },
    timeMs: () => Math.max(0, Math.round(time.peek())),
    intercept(code) {
      keys[code]?.();
      return code in keys;
    },
  };
}

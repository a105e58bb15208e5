import { signal } from '@preact/signals';
import { plainMovesOf } from '../../core/certain-mines';
import { randomSeed } from '../../core/random';
import { Host } from '../../host/host';
import { classic } from '../../modes/classic';
import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { ViewerBar } from '../../shell/views/viewer-bar';
import { describePlace } from '../../ui/field/describe';
import { LessonCard } from './lesson-card';
import { LESSON_MINES, lessonRecord, stepOf, TASKS, taskOf } from './lesson-script';

/** Teaches numbers, flags and chords on a small real field. It touches neither profile nor saved game. */
export function startLesson(shell: Shell): void {
  shell.screens.closeAll();
  shell.activities.start((stage) => lessonActivity(shell, stage));
}

function lessonActivity(
  { activities, settings, player, picture, input }: Shell,
  stage: StageAccess,
): Activity {
  const { goHome } = activities;
  let host: Host;
  const misses = signal(0);

  function begin(tasksDone: number): void {
    host = new Host({
      record: lessonRecord(tasksDone),
      mode: classic,
      now: () => performance.now(),
      random: Math.random,
      layMines: async () => LESSON_MINES,
      onChange: (view, events) => {
        stage.showView(view, events);
        if (view.phase === 'won') settings.change({ hadLesson: true });
        point();
      },
    });
    stage.showScene({ terrain: player.terrain.peek(), seed: randomSeed(Math.random), blend: false });
    stage.showView(host.view);
    stage.camera.fit();
    point();
  }

  function point(): void {
    const overlay = taskOf(host.view)?.overlay ?? {};
    stage.setOverlay(overlay);
    const clue = overlay.clues?.[0];
    // After the tap's own selection, which would otherwise replace the clue's outline.
    if (clue !== undefined) setTimeout(() => input.setFocus({ cell: clue, pressed: [] }));
  }

  function Hud() {
    const view = picture.view.value;
    const task = taskOf(view);
    return (
      <>
        <ViewerBar kind="lesson" />
        <LessonCard
          step={stepOf(view)}
          place={task && describePlace(view, task.move.cell)}
          misses={misses.value}
          onAgain={() => begin(TASKS.length)}
          onLeave={goHome}
        />
      </>
    );
  }

  return {
    Hud,
    enter() {
      input.flagging.value = false;
      // Until it is won or left, so that a reload offers it again.
      settings.change({ hadLesson: false });
      begin(0);
    },
    leave: () => settings.change({ hadLesson: true }),
    timeMs: () => host.timeMs,
    commands: { pause: goHome },
    async send(move) {
      const wanted = taskOf(host.view)?.move;
      const isWanted =
        !wanted ||
        plainMovesOf(host.view, move).every(({ kind, cell }) => kind === wanted.kind && cell === wanted.cell);
      misses.value = isWanted ? 0 : misses.value + 1;
      if (isWanted) await host.send(move);
      else point();
    },
  };
}

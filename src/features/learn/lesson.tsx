import { signal } from '@preact/signals';
import { randomSeed } from '../../core/random';
import { Host } from '../../host/host';
import { classic } from '../../modes/mode';
import { goHome, show } from '../../shell/activities';
import { bus, shownView } from '../../shell/bus';
import { flagging, setFocus } from '../../shell/controls';
import { camera, surface } from '../../shell/display/open-display';
import { profile, terrain } from '../../shell/player';
import { closeAllScreens } from '../../shell/screens';
import { changeSettings, settings } from '../../shell/settings';
import { ViewerBar } from '../../shell/views/viewer-bar';
import { keepFocus } from '../../ui/buttons';
import { describePlace } from '../../ui/field/describe';
import { words } from '../../ui/words';
import { LessonCard } from './lesson-card';
import { LESSON_MINES, lessonRecord, stepOf, TASKS, taskOf } from './lesson-script';

/** Teaches numbers, flags and chords on a small real field. It touches neither profile nor saved game. */
export function startLesson(): void {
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
        bus.emit('view', view, events);
        if (view.phase === 'won') changeSettings({ hadLesson: true });
        point();
      },
    });
    bus.emit('scene', { terrain: terrain.peek(), seed: randomSeed(Math.random), blend: false });
    bus.emit('view', host.view, []);
    camera.fit();
    point();
  }

  function point(): void {
    const overlay = taskOf(host.view)?.overlay ?? {};
    surface.setOverlay(overlay);
    const clue = overlay.clues?.[0];
    // After the tap's own selection, which would otherwise replace the clue's outline.
    if (clue !== undefined) setTimeout(() => setFocus({ cell: clue, pressed: [] }));
  }

  function Hud() {
    const view = shownView.value;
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

  closeAllScreens();
  flagging.value = false;
  show({
    Hud,
    enter() {
      // Until it is won or left, so that a reload offers it again.
      changeSettings({ hadLesson: false });
      begin(0);
    },
    leave: () => changeSettings({ hadLesson: true }),
    timeMs: () => host.timeMs,
    commands: { pause: goHome },
    async send(move) {
      const wanted = taskOf(host.view)?.move ?? move;
      const isWanted = move.kind === wanted.kind && move.cell === wanted.cell;
      misses.value = isWanted ? 0 : misses.value + 1;
      if (isWanted) await host.send(move);
      else point();
    },
  });
}

/** A chip for a newcomer. It stands in the HUD's band, so the field is still one tap from digging. */
export function LessonOffer() {
  if (settings.value.hadLesson || profile.value.wins > 0) return null;
  return (
    <button type="button" class="chip urgent" onMouseDown={keepFocus} onClick={startLesson}>
      <b>{words.value.lesson.offer}</b>
    </button>
  );
}

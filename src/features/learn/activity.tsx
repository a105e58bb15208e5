import { viewOf } from '../../core/view';
import type { Activity } from '../../shell/activities';
import { useOverlay } from '../../shell/practice/use-overlay';
import type { StageAccess } from '../../shell/stage-access';
import { ViewerBar } from '../../shell/views/viewer-bar';
import type { Drill } from '../../solver/drill';
import { lastUsedDevice } from '../../ui/device';
import { words } from '../../ui/words';
import { Attempt } from './attempt';
import type { Place } from './formats';
import { LESSON_IDS } from './lessons';
import type { School } from './school';
import { TaskCard } from './task-card';

export function schoolActivity(
  school: School,
  stage: StageAccess,
  first: Place,
  drill: Drill | null,
): Activity {
  const { activities, settings, player, solver, input } = school.shell;
  const attempt = new Attempt(school, solver, stage, first, drill);
  const { exercise } = attempt;

  /** A guided lesson outlines its number's eight neighbours, unless keys are steering the cursor. */
  function outlineClue(): void {
    const cell = attempt.lesson.peek()?.only && attempt.task.peek().pattern.clues?.[0];
    // After the tap's own selection, which would otherwise replace the outline.
    if (typeof cell === 'number' && lastUsedDevice.peek() !== 'keys')
      setTimeout(() => stage.setFocus({ cell, pressed: [] }));
  }

  function Hud() {
    const place = attempt.place.value;
    const text = words.value.school;
    useOverlay(stage, attempt.overlay.value);
    const title =
      'lesson' in place ? text.lesson(LESSON_IDS.indexOf(place.lesson) + 1, LESSON_IDS.length) : text.drill;
    return (
      <>
        <ViewerBar title={title} />
        <TaskCard school={school} attempt={attempt} />
      </>
    );
  }

  return {
    Hud,
    enter() {
      input.flagging.value = false;
      school.keepPlace(first);
      stage.showScene({ terrain: player.terrain.peek(), seed: school.scenery, hour: 'noon', blend: false });
      stage.showView(viewOf(exercise.game.peek()));
      stage.camera.fit();
      outlineClue();
    },
    leave() {
      exercise.end();
      school.keepPlace(null);
      settings.change({ hadLesson: true });
    },
    timeMs: () => 0,
    commands: { pause: activities.goHome, hint: attempt.showMore },
    send: (move) => exercise.send(move).then(outlineClue),
  };
}

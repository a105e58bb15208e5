import { computed, type Signal, signal } from '@preact/signals';
import { plainMovesOf } from '../../core/certain-mines';
import { Cover, type Move } from '../../core/game';
import type { Overlay } from '../../core/surface';
import { viewOf } from '../../core/view';
import { Exercise } from '../../shell/practice/exercise';
import { overlayOfMiss } from '../../shell/practice/miss';
import type { SolverClient } from '../../shell/solver/client';
import type { StageAccess } from '../../shell/stage-access';
import type { Drill } from '../../solver/drill';
import { riskFinder } from '../../solver/judge';
import type { Place } from './formats';
import { LESSON_IDS, LESSONS, type Lesson, type LessonId } from './lessons';
import type { School } from './school';
import { cellsUnder, leftOf, resumedGame, type Task, taskOfDrill, taskOfLesson } from './task';

/** How much of the solution is shown. */
export const Help = { none: 0, pattern: 1, answer: 2 } as const;

export const lessonAfter = (id: LessonId): LessonId | undefined => LESSON_IDS[LESSON_IDS.indexOf(id) + 1];

/** A go at one drill or one lesson, or at the first lessons, which share a field. */
export class Attempt {
  readonly exercise: Exercise;
  readonly place: Signal<Place>;
  readonly help: Signal<number>;
  /** Counts the moves that a guided lesson did not take: each lights the instruction up again. */
  readonly strayMoves = signal(0);
  readonly lesson = computed((): Lesson | null => {
    const place = this.place.value;
    return 'lesson' in place ? LESSONS[place.lesson] : null;
  });
  readonly task = computed(
    (): Task => (this.drill ? taskOfDrill(this.drill) : taskOfLesson(this.lesson.value as Lesson)),
  );
  readonly left = computed(() => leftOf(this.task.value, this.exercise.game.value));
  readonly isDone = computed(() => this.left.value.safe.length + this.left.value.mines.length === 0);
  readonly overlay = computed((): Overlay => {
    const miss = this.exercise.miss.value;
    if (miss) return overlayOfMiss(miss);
    const help = this.lesson.value?.only ? Help.answer : this.help.value;
    const { pattern } = this.task.value;
    if (help !== Help.answer) return help === Help.pattern || this.isDone.value ? pattern : {};
    // A cell that is marked must be one that may be opened already.
    const game = this.exercise.game.value;
    const riskOf = riskFinder(viewOf(game));
    const { safe, mines } = this.left.value;
    return { ...pattern, mines, safe: safe.filter((cell) => game.phase === 'ready' || riskOf(cell) === 0) };
  });
  /** A drill adds to the streak only if it had no miss and no help. */
  private isClean: boolean;

  constructor(
    private readonly school: Pick<School, 'addProgress' | 'keepPlace'>,
    solver: Pick<SolverClient, 'solve'>,
    stage: Pick<StageAccess, 'showView'>,
    { begun, ...place }: Place,
    readonly drill: Drill | null,
  ) {
    this.place = signal(place);
    this.help = signal(begun?.help ?? (drill ? Help.none : Help.pattern));
    this.isClean = begun?.isClean ?? true;
    const task = this.task.peek();
    this.exercise = new Exercise(solver, stage, begun ? resumedGame(task, begun) : task.game, {
      takes: (move) => this.takes(move),
      onMiss: () => this.endStreak(),
      onMove: () => (this.isDone.peek() ? this.finish() : this.keepBegun()),
    });
  }

  readonly showMore = (): void => {
    if (this.isDone.peek()) return;
    this.exercise.forgetMiss();
    this.help.value = Math.min(Help.answer, this.help.peek() + 1);
    this.endStreak();
  };

  private takes(move: Move): boolean {
    const only = this.lesson.peek()?.only;
    if (!only) return !this.isDone.peek();
    const { safe, mines, pattern, game } = this.task.peek();
    const cells = only === 'chord' ? (pattern.clues ?? []) : [...safe, ...mines];
    const isWanted = plainMovesOf(viewOf(game), move).every(
      ({ kind, cell }) => kind === only && cells.includes(cell),
    );
    this.strayMoves.value = isWanted ? 0 : this.strayMoves.peek() + 1;
    return isWanted;
  }

  private endStreak(): void {
    const place = this.place.peek();
    this.isClean = false;
    if ('drill' in place) this.place.value = { ...place, streak: 0 };
    this.keepBegun();
  }

  private keepBegun(): void {
    const game = this.exercise.game.peek();
    const [opened, flagged] = [cellsUnder(game, Cover.open), cellsUnder(game, Cover.flag)];
    const begun = { opened, flagged, help: this.help.peek(), isClean: this.isClean };
    this.school.keepPlace({ ...this.place.peek(), begun });
  }

  private finish(): void {
    const place = this.place.peek();
    if ('drill' in place) {
      const streak = this.isClean ? place.streak + 1 : 0;
      this.school.addProgress({ best: { [place.drill]: streak } });
      // The place is then the next drill's, so that a reload cannot count this one twice.
      return this.moveTo({ ...place, seed: place.seed + 1, streak });
    }
    this.school.addProgress({ passed: [place.lesson] });
    const lesson = lessonAfter(place.lesson);
    if (lesson && this.lesson.peek()?.only) this.moveTo({ lesson });
    else this.school.keepPlace({ lesson: lesson ?? place.lesson });
  }

  private moveTo(place: Place): void {
    this.place.value = place;
    this.school.keepPlace(place);
  }
}

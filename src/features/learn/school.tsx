import type { PatternId } from '../../core/patterns';
import { randomSeed } from '../../core/random';
import { readStored, writeStored } from '../../formats/stored';
import type { Shell } from '../../shell/shell';
import { SolverClient } from '../../shell/solver/client';
import { type StoredValue, storageKeyOf } from '../../shell/storage/stored-value';
import type { Drill } from '../../solver/drill';
import { schoolActivity } from './activity';
import {
  type Begun,
  type DrillPlace,
  joinProgress,
  NO_PROGRESS,
  PLACE,
  type Place,
  type Progress,
  SCHOOL,
} from './formats';
import { LESSON_IDS, type LessonId } from './lessons';
import { SchoolScreen } from './school-screen';

/** Of this many drills in a row, the last is reduced. */
const REDUCED_EVERY = 3;

/** The lessons and drills, and how far the player has come. It touches neither profile nor saved game. */
export class School {
  readonly progress: StoredValue<Progress>;
  /** Every lesson and drill stands in the same landscape. */
  readonly scenery = randomSeed(Math.random);
  /** A rare pattern takes a while to find, which neither a move nor a new field should wait for. */
  private readonly solver: SolverClient;
  private prepared: { key: string; drill: Promise<Drill> } | undefined;

  constructor(readonly shell: Shell) {
    this.progress = shell.store.open(SCHOOL, NO_PROGRESS);
    this.solver = new SolverClient(shell.load);
  }

  readonly openList = (): void => this.shell.screens.open(() => <SchoolScreen school={this} />);

  /** The first lesson that has not been passed. */
  get nextLesson(): LessonId | undefined {
    return LESSON_IDS.find((id) => !this.progress.state.value.passed.includes(id));
  }

  startLesson(lesson = this.nextLesson ?? 'dig', begun?: Begun): void {
    this.shell.screens.closeAll();
    this.shell.activities.start((stage) => schoolActivity(this, stage, { lesson, begun }, null));
  }

  startDrills(drill: PatternId): Promise<void> {
    return this.showDrill({ drill, seed: REDUCED_EVERY * randomSeed(Math.random), streak: 0 });
  }

  async showDrill(place: DrillPlace): Promise<void> {
    const { activities, screens } = this.shell;
    const [activity, opened] = [activities.current.peek(), screens.opened.peek()];
    const preparing = this.prepare(place);
    const drill = await preparing;
    const isWanted = this.prepared?.drill === preparing;
    if (!isWanted || activity !== activities.current.peek() || opened !== screens.opened.peek()) return;
    screens.closeAll();
    activities.start((stage) => schoolActivity(this, stage, place, drill));
    void this.prepare({ ...place, seed: place.seed + 1 });
  }

  addProgress(added: Partial<Progress>): void {
    this.progress.update((own) => joinProgress(own, { ...NO_PROGRESS, ...added }));
  }

  keepPlace(place: Place | null): void {
    this.shell.store.texts.write(storageKeyOf(PLACE), place && writeStored(PLACE, place));
  }

  /** Goes back to the place that `keepPlace` wrote. */
  async resume(text: string): Promise<void> {
    const place = readStored(PLACE, text);
    if (!place.ok) return;
    if ('lesson' in place.value) this.startLesson(place.value.lesson, place.value.begun);
    else await this.showDrill(place.value);
  }

  private prepare({ drill: id, seed }: DrillPlace): Promise<Drill> {
    const key = `${id} ${seed}`;
    const reduced = (seed + 1) % REDUCED_EVERY === 0;
    if (this.prepared?.key !== key)
      this.prepared = { key, drill: this.solver.solve('drill', { id, reduced, seed }) };
    return this.prepared.drill;
  }
}

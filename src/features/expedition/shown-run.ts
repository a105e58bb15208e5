import { batch, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import { isOver } from '../../core/game';
import type { View } from '../../core/view';
import type { Edge } from '../../packs/graph';
import type { ItemSocket } from '../../packs/inventory';
import type { Pack } from '../../packs/pack';
import { Run } from '../../packs/run';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { SAVE_EVERY_SECONDS, saveWhenInputRests } from '../../shell/storage/autosave';
import { words } from '../../ui/words';
import { backdropOf } from './backdrop';
import { ExpeditionField, freshField } from './field';
import type { SavedField, SavedRun } from './formats';
import { SUBJECT } from './scene/cast';
import { SceneTimeline } from './scene/staging';
import type { ExpeditionStore } from './store';

/** A field's seed lies far from those of the run's draws and of the scenery. */
const FIELD_SEEDS = 2 ** 52;

/** Enough to tell whether another tab, or an import, has changed a run. */
const fingerprintOf = ({ state, field }: SavedRun) =>
  JSON.stringify([state.seed, state.steps, state.things, field?.record.log.length]);

/** A run while it has the stage: it shows and saves each step. */
export class ShownRun {
  readonly key: string;
  readonly run: Signal<Run>;
  readonly field = signal<ExpeditionField | null>(null);
  readonly timeline = new SceneTimeline((run) => this.showIsland(run));
  private fingerprint = '';
  /** What the stage's scene was made for; null if it must be made anew. */
  private scenery: string | null = null;
  private hasShownScene = false;
  private readonly closing = new AbortController();

  constructor(
    private readonly shell: Pick<Shell, 'activities' | 'messages' | 'fields' | 'cue'>,
    readonly store: ExpeditionStore,
    private readonly stage: StageAccess,
    private readonly pack: Pack,
    saved: SavedRun,
  ) {
    this.key = saved.key;
    this.run = signal(Run.resume(pack, saved.state));
  }

  open(): void {
    const { signal } = this.closing;
    const stop = this.store.saves.state.subscribe(({ runs }) => {
      const saved = runs.find(({ key }) => key === this.key);
      if (!saved) this.shell.activities.goHome();
      else if (fingerprintOf(saved) !== this.fingerprint) this.load(saved);
    });
    signal.addEventListener('abort', stop);
    saveWhenInputRests(() => this.saveField(), signal);
  }

  close(): void {
    this.closing.abort();
    this.timeline.stop();
    this.field.peek()?.close();
    this.saveField();
  }

  choose(edge: Edge): void {
    this.step(this.run.peek().choose(edge), edge.animate);
  }

  put(thing: number, socket: ItemSocket | null): void {
    this.step(this.run.peek().put(thing, socket));
  }

  startField(): void {
    const { plan } = this.run.peek();
    if (!plan || this.field.peek()) return;
    this.present(this.run.peek(), freshField(plan));
    this.field.peek()?.showSurvey();
    this.save();
  }

  fitField(): void {
    this.stage.camera.fit();
  }

  finishField(): void {
    const field = this.field.peek();
    if (field && isOver(field.view.peek())) this.step(this.run.peek().finishField(field.outcome));
  }

  private step(next: Run, animate: Edge['animate'] = null): void {
    const last = this.run.peek();
    const { state } = last;
    if (next.state === state) return;
    // While a step is acted out, the next cards can be used.
    if (this.timeline.play(last, next, animate)) this.run.value = next;
    else this.present(next, null);
    this.save();
    if (next.state.steps === state.steps) return;
    if (next.node.kind === 'end' && next.node.won) this.shell.cue('level-up');
    else if (next.state.news.given.length > 0) this.shell.cue('unlock');
  }

  private load(saved: SavedRun): void {
    // A run that is followed from elsewhere waits on pause, so that this tab writes nothing over it.
    const savedField = saved.field && {
      ...saved.field,
      paused: saved.field.paused || this.fingerprint !== '',
    };
    this.fingerprint = fingerprintOf(saved);
    const run = Run.resume(this.pack, saved.state);
    const isInPlace = run.nodeId === saved.state.trail.at(-1);
    const isWhole = run.state.things.length === saved.state.things.length;
    if (!isInPlace || !isWhole) this.shell.messages.notify(() => words.value.expedition.packChanged);
    this.present(run, isInPlace && run.plan ? savedField : null);
    if (!isInPlace || !isWhole) this.save();
    else if (run.node.kind === 'end') this.store.recordRun(this.key, run);
  }

  private present(run: Run, savedField: SavedField | null): void {
    const { seed, steps } = run.state;
    const last = this.field.peek();
    last?.close();
    const field =
      savedField &&
      new ExpeditionField(this.shell.fields, savedField, FIELD_SEEDS + seed + steps * 2 ** 32, (events) =>
        this.report(events),
      );
    batch(() => {
      this.run.value = run;
      this.field.value = field;
    });
    field?.takeFlagSwitch(() => this.saveField());

    // A field leaves its marks on the scenery.
    if (last) this.scenery = null;
    this.timeline.show(run);
    if (savedField?.camera) this.stage.camera.restore(savedField.camera);
    else if (savedField) this.stage.camera.fit();
  }

  private showIsland(run: Run): void {
    const { seed, steps, terrain } = run.state;
    const view = this.field.peek()?.host.view ?? backdropOf(run);
    const { hour } = run.node;
    const subject = run.node.scene.length > 0 ? SUBJECT : undefined;
    // The scene stays as it is for as long as it can, also from a briefing into its field.
    const scenery = JSON.stringify([
      seed,
      terrain,
      hour,
      view.width,
      view.height,
      view.rules.sight === null,
      run.plan && steps,
    ]);
    const isNew = scenery !== this.scenery;
    if (isNew)
      this.stage.showScene({ terrain, seed, subject, ...(hour && { hour }), blend: this.hasShownScene });
    this.scenery = scenery;
    this.hasShownScene = true;
    this.showView(view, []);
    if (isNew) this.stage.camera.fit();
  }

  private report(events: readonly GameEvent[] | null): void {
    const field = this.field.peek();
    if (!field) return;
    if (events) {
      this.showView(field.host.view, events);
      this.save();
    } else if (field.seconds.peek() % SAVE_EVERY_SECONDS === 0) this.saveField();
  }

  private showView(view: View, events: readonly GameEvent[]): void {
    this.stage.showView(view, events);
    this.field.peek()?.pauseIfUnseen();
  }

  /** For the clock and the camera, unless that would undo what another tab has done. */
  private saveField(): void {
    const saved = this.store.saves.read().runs.find(({ key }) => key === this.key);
    if (this.field.peek() && saved && fingerprintOf(saved) === this.fingerprint) this.save();
  }

  /** The run is saved before it is counted: if the page dies between, the next start counts it. */
  private save(): void {
    const run = this.run.peek();
    const saved = {
      key: this.key,
      state: run.state,
      field: this.field.peek()?.snapshot(this.stage.camera.save()) ?? null,
    };
    this.fingerprint = fingerprintOf(saved);
    this.store.saveRun(saved);
    if (run.node.kind === 'end') this.store.recordRun(this.key, run);
  }
}

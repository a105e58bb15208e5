import { batch, type Signal, signal } from '@preact/signals';
import type { GameEvent } from '../../core/events';
import { isOver } from '../../core/game';
import { randomSeed } from '../../core/random';
import type { View } from '../../core/view';
import type { Edge } from '../../packs/graph';
import type { Socket } from '../../packs/inventory';
import type { Pack } from '../../packs/pack';
import { Run } from '../../packs/run';
import { goHome } from '../../shell/activities';
import { bus } from '../../shell/bus';
import { camera } from '../../shell/display/open-display';
import { notify } from '../../shell/messages';
import { SAVE_EVERY_SECONDS, saveAtRest } from '../../shell/storage/autosave';
import { words } from '../../ui/words';
import { backdropOf } from './backdrop';
import { freshField, Sortie } from './field';
import type { SavedField, SavedRun } from './formats';
import { enterInBook, isBegun, savedRun, saveRun, saves } from './store';

/** A field's seed lies far from those of the run's draws and of the scenery. */
const FIELD_SEEDS = 2 ** 52;

/** Enough to tell whether another tab, or an import, has changed a run. */
const stampOf = ({ state, field }: SavedRun) =>
  JSON.stringify([state.seed, state.steps, state.things, field?.record.log.length]);

/** Replaces a pack's saved run with a new one. One that was under way counts as played. */
export function beginRun(key: string, pack: Pack): void {
  const old = savedRun(key);
  if (old && isBegun(old)) enterInBook(key, Run.resume(pack, old.state));
  saveRun({ key, state: Run.begin(pack, randomSeed(Math.random)).state, field: null });
}

/** A run while it has the landscape: it shows and saves each step. */
export class Campaign {
  readonly run: Signal<Run>;
  readonly sortie = signal<Sortie | null>(null);
  private stamp = '';
  private scenery = '';
  private readonly closing = new AbortController();

  constructor(
    readonly key: string,
    private readonly pack: Pack,
    saved: SavedRun,
  ) {
    this.run = signal(Run.resume(pack, saved.state));
  }

  open(): void {
    const { signal } = this.closing;
    const stop = saves.state.subscribe(({ runs }) => {
      const saved = runs.find(({ key }) => key === this.key);
      if (!saved) goHome();
      else if (stampOf(saved) !== this.stamp) this.load(saved);
    });
    signal.addEventListener('abort', stop);
    saveAtRest(() => this.saveField(), signal);
  }

  close(): void {
    this.closing.abort();
    this.sortie.peek()?.close();
    this.saveField();
  }

  choose(edge: Edge): void {
    this.step(this.run.peek().choose(edge));
  }

  put(thing: number, socket: Socket | null): void {
    this.step(this.run.peek().put(thing, socket));
  }

  startField(): void {
    const { plan } = this.run.peek();
    if (!plan || this.sortie.peek()) return;
    this.present(this.run.peek(), freshField(plan));
    this.save();
  }

  finishField(): void {
    const sortie = this.sortie.peek();
    if (sortie && isOver(sortie.view.peek())) this.step(this.run.peek().finishField(sortie.outcome));
  }

  private step(next: Run): void {
    const { state } = this.run.peek();
    if (next.state === state) return;
    this.present(next, null);
    this.save();
    if (next.state.steps === state.steps) return;
    if (next.node.kind === 'end' && next.node.won) bus.emit('cue', 'level-up');
    else if (next.state.news.given.length > 0) bus.emit('cue', 'unlock');
  }

  private load(saved: SavedRun): void {
    // A run that is followed from elsewhere waits on pause, so that this tab writes nothing over it.
    const field = saved.field && { ...saved.field, paused: saved.field.paused || this.stamp !== '' };
    this.stamp = stampOf(saved);
    const run = Run.resume(this.pack, saved.state);
    const isInPlace = run.nodeId === saved.state.trail.at(-1);
    const isWhole = run.state.things.length === saved.state.things.length;
    if (!isInPlace || !isWhole) notify(() => words.value.expedition.packChanged);
    this.present(run, isInPlace && run.plan ? field : null);
    if (!isInPlace || !isWhole) this.save();
    else if (run.node.kind === 'end') enterInBook(this.key, run);
  }

  private present(run: Run, field: SavedField | null): void {
    const { seed, steps, terrain } = run.state;
    const last = this.sortie.peek();
    last?.close();
    const sortie =
      field && new Sortie(field, FIELD_SEEDS + seed + steps * 2 ** 32, (events) => this.report(events));
    batch(() => {
      this.run.value = run;
      this.sortie.value = sortie;
    });
    sortie?.takeFlagSwitch(() => this.saveField());

    const view = sortie?.host.view ?? backdropOf(run);
    // The landscape stays as it is for as long as it can, also from a briefing into its field.
    const scenery = JSON.stringify([
      seed,
      terrain,
      view.width,
      view.height,
      view.rules.sight === null,
      run.plan && steps,
    ]);
    const isNew = scenery !== this.scenery || last !== null;
    if (isNew) bus.emit('scene', { terrain, seed, blend: this.scenery !== '' });
    this.scenery = scenery;
    this.showView(view, []);
    if (field?.camera) camera.restore(field.camera);
    else if (isNew || field) camera.fit();
  }

  private report(events: readonly GameEvent[] | null): void {
    const sortie = this.sortie.peek();
    if (!sortie) return;
    if (events) {
      this.showView(sortie.host.view, events);
      this.save();
    } else if (sortie.seconds.peek() % SAVE_EVERY_SECONDS === 0) this.saveField();
  }

  private showView(view: View, events: readonly GameEvent[]): void {
    bus.emit('view', view, events);
    this.sortie.peek()?.pauseIfUnseen();
  }

  /** For the clock and the camera, unless that would undo what another tab has done. */
  private saveField(): void {
    const saved = saves.read().runs.find(({ key }) => key === this.key);
    if (this.sortie.peek() && saved && stampOf(saved) === this.stamp) this.save();
  }

  /** The run is saved before it is counted: if the page dies between, the next start counts it. */
  private save(): void {
    const run = this.run.peek();
    const saved = {
      key: this.key,
      state: run.state,
      field: this.sortie.peek()?.snapshot(camera.save()) ?? null,
    };
    this.stamp = stampOf(saved);
    saveRun(saved);
    if (run.node.kind === 'end') enterInBook(this.key, run);
  }
}

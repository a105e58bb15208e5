import { type Signal, signal, untracked } from '@preact/signals';
import { isOver } from '../../core/game';
import { drawHour } from '../../core/hours';
import { fold, isAhead } from '../../core/record';
import { isCountedGame } from '../../core/summary';
import type { CameraState } from '../../core/surface';
import { freshPlan, type Plan } from '../../formats/plan';
import type { Match, Snapshot } from '../../formats/saved-game';
import { MODES } from '../../modes';
import { type FieldResult, hasRuns } from '../../modes/mode';
import type { FieldListener } from '../../shell/field/live-field';
import type { Shell } from '../../shell/shell';
import { SAVE_EVERY_SECONDS } from '../../shell/storage/autosave';
import { SoloGame } from './game';
import {
  fieldAfter,
  freshSnapshot,
  isAtStake,
  isDailyTry,
  isPractice,
  newGameId,
  resultsWith,
} from './match';
import { recordFinishedGame, recordIfEnded } from './record-game';
import { SavedGames } from './saves';

const UNDO_MS = 6000;

/** Whoever shows the session. */
export interface SessionListener {
  /** Another game has taken the place of the last. `grows` if it is the same ground, made larger. */
  onGame(camera: CameraState | null, grows: boolean): void;
  onChange: FieldListener;
  camera(): CameraState | null;
}

type Services = Pick<
  Shell,
  'store' | 'messages' | 'settings' | 'player' | 'replays' | 'games' | 'fields' | 'isPageHidden' | 'followUps'
>;

/** Solo play from one field to the next: starting, restarting, undoing that, saving and resuming. */
export class SoloSession {
  readonly game: Signal<SoloGame>;
  readonly abandoned = signal<Snapshot | null>(null);
  private readonly saves: SavedGames;
  private listener: SessionListener | null = null;
  /** Where the camera stands while something else is shown. */
  private hiddenCamera: CameraState | null = null;
  private undoTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly shell: Services) {
    this.saves = new SavedGames(shell, (theirs) => recordIfEnded(shell, theirs));
    this.game = signal(new SoloGame(shell, this.defaultSnapshot()));
    void this.restore();
    shell.isPageHidden.subscribe(() => this.offerUndo(this.abandoned.peek()));
    // Another tab has played on in the same game.
    this.saves.storedGame.state.subscribe((saved) => {
      const { match, host } = this.game.peek();
      const theirs = saved?.current;
      // It has given up this daily try, and is practising on the field.
      const day = theirs && isPractice(theirs.match) && theirs.match.plan.daily;
      if (day && this.isPlayingDailyTry(day)) match.value = { ...match.peek(), practice: true };
      const isSame = theirs && theirs.match.id !== null && theirs.match.id === match.peek().id;
      if (isSame && isAhead(theirs.record, host.record)) void this.open({ ...theirs, paused: true });
    });
  }

  show(listener: SessionListener): void {
    this.listener = listener;
    listener.onGame(this.hiddenCamera, false);
  }

  /** The game waits, paused, until it is shown again. */
  hide(): void {
    this.game.peek().host.pause();
    this.game.peek().releaseFlagSwitch();
    this.hiddenCamera = this.camera();
    this.listener = null;
  }

  /** Takes up the saved game, at the start and after an import. */
  restore(): Promise<void> {
    const last = this.saves.storedGame.read()?.current;
    if (last) recordIfEnded(this.shell, last);
    const saved = this.saves.takeSavedGame();
    this.offerUndo(saved?.abandoned ?? null);
    const current = saved?.current ?? this.defaultSnapshot();
    return saved && current !== last ? this.load(current) : this.open(current);
  }

  /** Whether starting something else would lose something. */
  get hasSomethingToLose(): boolean {
    const { view, match, summary } = this.game.value;
    return isAtStake(match.value, view.value, summary.value);
  }

  isPlayingDailyTry(day: string): boolean {
    const { match, view } = this.game.peek();
    return isDailyTry(match.peek(), day) && !isOver(view.peek());
  }

  /** The try at a day's field that can still be played on, here or from another tab. */
  dailyTry(day: string): Snapshot | undefined {
    const tries = [this.snapshot(), this.abandoned.value, ...this.saves.all].filter(
      (game): game is Snapshot => game !== null && isDailyTry(game.match, day),
    );
    return tries.some(({ record }) => isOver(fold(record) ?? { phase: 'lost' })) ? undefined : tries[0];
  }

  start(plan: Plan, practice: boolean): Promise<void> {
    this.shell.followUps.finish();
    // A copy of a daily field beside its unfinished try would be a rehearsal.
    if (plan.daily !== null && this.isPlayingDailyTry(plan.daily)) return Promise.resolve();
    const unfinished = plan.daily !== null && this.dailyTry(plan.daily);
    if (unfinished === this.abandoned.peek()) this.offerUndo(null);
    if (this.hasSomethingToLose) this.abandon();
    if (unfinished) return this.load(unfinished);
    const isFirstTry = !practice && (plan.daily ?? '') > (this.shell.player.stored.read().dailyTried ?? '');
    if (isFirstTry) this.shell.player.updateProfile((profile) => ({ ...profile, dailyTried: plan.daily }));
    return this.load(this.freshField(plan, [], practice || (!isFirstTry && isForeseeable(plan))));
  }

  /** Starts the run's next field, or the same plan from its beginning. */
  restart(): Promise<void> {
    const { host, view, isResultSeen, match: current } = this.game.value;
    const match = current.value;
    const { plan } = match;
    const hasEnded = isOver(view.value);
    const isLost =
      view.value.phase !== 'ready' && (isCountedGame(view.value) || MODES[plan.mode].restartLoses);
    if (!hasEnded && (isLost || isDailyTry(match))) this.abandon();
    // While giving up the try can be undone, its field must not be seen.
    if (!hasEnded && isDailyTry(match)) return this.load(this.defaultSnapshot());

    const results = hasEnded || isLost ? resultsWith(match, host.summary()) : match.results;
    const field = fieldAfter(plan, results);
    if (!field || results.length === 0) {
      const fresh = this.freshField(plan, [], isForeseeable(plan));
      const needsSummary = !field && hasRuns(MODES[plan.mode]) && !isResultSeen && !match.retry;
      return this.load(needsSummary ? { ...fresh, match: { ...fresh.match, endedRun: results } } : fresh);
    }
    const grows = view.value.phase === 'won' && field.width * field.height > view.value.tiles.length;
    return this.load(this.freshField(plan, results, match.practice, grows ? match : undefined), grows);
  }

  undo(): void {
    const snapshot = this.abandoned.value;
    this.offerUndo(null);
    if (snapshot) void this.load(snapshot);
  }

  /** Puts away the summary of the run before. */
  forgetEndedRun(): void {
    const { match } = this.game.value;
    match.value = { ...match.value, endedRun: undefined };
    this.saveClockAndCamera();
  }

  /** Practice from just before the move that lost, in the view that the player had then. */
  retry(): Promise<void> {
    const { host, match } = this.game.value;
    const { record, ...rest } = this.snapshot();
    const results = resultsWith(match.value, host.summary());
    return this.load({
      ...rest,
      match: { ...match.value, results, id: newGameId(), retry: true },
      record: { ...record, log: record.log.slice(0, -1) },
    });
  }

  save(): void {
    // Reading first lets this tab catch up with another that has played on in the same game.
    this.saves.storedGame.read();
    this.saves.saveGame({ current: this.snapshot(), abandoned: this.abandoned.peek() }, () =>
      untracked(() => this.hasSomethingToLose),
    );
  }

  /** Saves the clock and camera, unless that would put an idle field over another tab's game. */
  saveClockAndCamera(): void {
    const { match, view } = this.game.peek();
    const isUnderWay = view.peek().phase === 'playing' || view.peek().phase === 'paused';
    if (isUnderWay || this.abandoned.peek() || this.saves.isTheSavedGame(match.peek())) this.save();
  }

  private camera(): CameraState | null {
    return this.listener ? this.listener.camera() : this.hiddenCamera;
  }

  /** An untouched field. One that has `grownFrom` another keeps its scenery and its hour. */
  private freshField(plan: Plan, results: FieldResult[], practice: boolean, grownFrom?: Match): Snapshot {
    const snapshot = freshSnapshot(plan, results, practice, grownFrom?.scenery);
    const { games } = this.shell.player.profile.peek();
    const hour = grownFrom ? grownFrom.hour : drawHour(snapshot.match.scenery, games);
    return { ...snapshot, match: { ...snapshot.match, hour } };
  }

  private defaultSnapshot(): Snapshot {
    const { mode, field, noGuess, grade } = this.shell.settings.current.peek();
    return this.freshField(freshPlan(mode, field, noGuess, grade), [], false);
  }

  private snapshot(): Snapshot {
    return this.game.peek().snapshot(this.camera());
  }

  private load(snapshot: Snapshot, grows = false): Promise<void> {
    const opening = this.open(snapshot, grows);
    this.saveAndCount();
    return opening;
  }

  private open(snapshot: Snapshot, grows = false): Promise<void> {
    // An ended game is counted before another is saved in its place.
    this.shell.followUps.finish();
    this.game.peek().close();
    const game = new SoloGame(this.shell, snapshot);
    this.game.value = game;
    this.hiddenCamera = snapshot.camera;
    if (this.listener) game.resumeIfInterrupted();
    this.listener?.onGame(snapshot.camera, grows);
    return game.open((events) => {
      if (this.listener) this.listener.onChange(events);
      else game.host.pause();
      if (events || game.seconds.peek() % SAVE_EVERY_SECONDS === 0) this.saveAndCount();
    });
  }

  /** The game is saved before it is counted: if the page dies between, the next start counts it. */
  private saveAndCount(): void {
    this.save();
    const [game, summary] = [this.game.peek().view.peek(), this.game.peek().summary.peek()];
    if (!summary) return;
    const snapshot = this.snapshot();
    this.shell.followUps.add(() => {
      this.endUndo();
      recordFinishedGame(this.shell, snapshot, { game, summary });
    });
  }

  private abandon(): void {
    this.endUndo();
    this.offerUndo(this.snapshot());
  }

  /** The time for it begins again after a reload, and whenever the page comes back into sight. */
  private offerUndo(snapshot: Snapshot | null): void {
    clearTimeout(this.undoTimer);
    this.abandoned.value = snapshot;
    if (snapshot && !this.shell.isPageHidden.peek())
      this.undoTimer = setTimeout(() => this.endUndo(), UNDO_MS);
  }

  private endUndo(): void {
    const snapshot = this.abandoned.peek();
    if (!snapshot) return;
    this.offerUndo(null);
    recordFinishedGame(this.shell, snapshot);
    this.save();
  }
}

/** A field that could have been studied beforehand is practice. */
const isForeseeable = (plan: Plan) => plan.seed !== null || plan.mines !== null;

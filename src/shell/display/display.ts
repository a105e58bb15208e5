import { signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import type { Bus, BusTopics, Scene } from '../../core/bus';
import { type Hour, type HourChoice, hourShown } from '../../core/hours';
import type { Camera, Focus, GraphicsOptions, Insets, Overlay, Shot, Surface } from '../../core/surface';
import type { View } from '../../core/view';
import type { Failure, Stage } from '../../stage/types';
import { Overdue, withDeadline } from '../deadline';
import { relayCamera } from './camera-relay';
import { Fallback } from './fallback';
import { Retry } from './retry';

/** What the player is told. */
export type DisplayMessage = 'noWebGl' | 'graphicsLowered' | 'graphicsFailed' | 'stageMissing';

type Removable = Surface & { destroy(): void };

export interface DisplayDependencies {
  bus: Bus;
  graphics: GraphicsOptions;
  /** Fetches the stage's code. The function that it yields gives null where there is no WebGL. */
  loadStage(): Promise<(bus: Bus, graphics: GraphicsOptions) => Promise<Stage | null>>;
  /** Fetches the look of the terrain that is to be shown: the scene's, or before any scene the expected one. */
  loadTerrain(id: string | undefined, graphics: GraphicsOptions): Promise<unknown>;
  createPlain(bus: Bus): Removable;
  /** Each message replaces the last, which is no longer true. Null only takes it away. */
  notify(message: DisplayMessage | null): void;
}

/** How long a lost context may take to come back before its canvas is replaced. */
export const RESTORE_MS = 4000;

/**
 * The one surface and camera that the app holds. Behind them is a stage or the plain grid. Whatever goes wrong
 * with it, it is replaced by another, which is told all that it was told.
 */
export class Display implements Surface {
  readonly camera: Camera;
  /** Null on the plain grid. It can be replaced at any time, so do not keep it. */
  readonly stage = signal<Stage | null>(null);
  /** True while the field cannot be seen. A game must wait, and take no moves. */
  readonly isLost = signal(false);
  private surface: Removable | null = null;
  private relay = createNanoEvents<BusTopics>();
  private readonly fallback = new Fallback();
  private replacing: Promise<void> | null = null;
  /** A stage that is replaced may never draw, so whoever waits for it is told. */
  private readonly swapListeners: (() => void)[] = [];
  /** False from a surface's end until the next has taken over. */
  private isLive = false;
  /** The tier that the player knows of. */
  private announcedTier = this.fallback.tier;
  private restoreTimer: ReturnType<typeof setTimeout> | undefined;
  private readonly retry = new Retry(
    () => withDeadline(Promise.all([this.deps.loadStage(), this.loadTerrain()])),
    () => this.onDownloaded(),
  );

  // All that a new surface must be told.
  private graphics: GraphicsOptions;
  private scene: Scene | null = null;
  private hourChoice: HourChoice = 'auto';
  private view: View | null = null;
  private insets: Insets | null = null;
  private focus: Focus = { cell: null, pressed: [] };
  private overlay: Overlay = {};
  private drifts = false;
  private frameListener: ((ms: number) => void) | null = null;

  constructor(private readonly deps: DisplayDependencies) {
    this.graphics = deps.graphics;
    const camera = relayCamera(() => (this.surface as Surface).camera);
    this.camera = { ...camera, setInsets: (insets) => camera.setInsets((this.insets = insets)) };
    deps.bus.on('scene', (scene) => {
      this.scene = scene;
      this.callSurface(() => this.relay.emit('scene', { ...scene, hour: this.hour }));
      this.setOverlay({});
    });
    deps.bus.on('view', (view, events) => {
      this.view = view;
      this.callSurface(() => this.relay.emit('view', view, events));
    });
  }

  setFocus(focus: Focus): void {
    this.focus = focus;
    this.callSurface((surface) => surface.setFocus(focus));
  }

  setOverlay(overlay: Overlay): void {
    this.overlay = overlay;
    this.callSurface((surface) => surface.setOverlay(overlay));
  }

  setGraphics(graphics: GraphicsOptions): void {
    this.graphics = graphics;
    this.callSurface((surface) => surface.setGraphics(this.allowedGraphics));
  }

  /** A chosen hour outranks that of every scene. */
  setHourChoice(choice: HourChoice): void {
    if (choice === this.hourChoice) return;
    this.hourChoice = choice;
    this.callSurface(() => this.stage.peek()?.glideToHour(this.hour, 0));
  }

  /** Lets the scene's own hour pass into another. */
  glideToHour(hour: Hour, seconds: number): void {
    this.scene &&= { ...this.scene, hour };
    if (this.hourChoice === 'auto') this.callSurface(() => this.stage.peek()?.glideToHour(hour, seconds));
  }

  sweepTo(shot: Shot | null, seconds: number): void {
    this.callSurface(() => this.stage.peek()?.sweepTo(shot, seconds));
  }

  /** The showcase's slow camera drift. */
  setDrift(on: boolean): void {
    this.drifts = on;
    this.callSurface(() => this.stage.peek()?.setDrift(on));
  }

  /** The listener hears the interval of each drawn frame, in ms. */
  setFrameListener(listener: ((ms: number) => void) | null): void {
    this.frameListener = listener;
    this.stage.peek()?.setFrameListener(listener);
  }

  /** Resolves once the current view can be seen, on whichever surface that takes. */
  async drawn(): Promise<void> {
    for (let waitedFor: Surface | null = null; this.replacing || waitedFor !== this.surface; ) {
      await this.replacing;
      waitedFor = this.surface;
      const swapped = new Promise<void>((resolve) => this.swapListeners.push(resolve));
      await Promise.race([this.stage.peek()?.drawn(), swapped]);
    }
  }

  /** Call it after `drawn`. On a slow GPU, that frame reaches the screen well after its drawing. */
  async awaitScreen(): Promise<void> {
    await this.stage.peek()?.awaitScreen();
  }

  /** Asks at once for a stage that did not load, and says whether it came. */
  downloadAgain(): Promise<boolean> {
    return this.retry.tryNow();
  }

  /** Puts the best surface that can be had in place of the present one. */
  replace(withStage = true): Promise<void> {
    clearTimeout(this.restoreTimer);
    this.replacing ??= this.swap(withStage);
    return this.replacing;
  }

  private get hour(): Hour {
    return hourShown(this.hourChoice, this.scene?.hour);
  }

  private get allowedGraphics(): GraphicsOptions {
    return this.fallback.tier === 'full' ? this.graphics : { ...this.graphics, quality: 'low' };
  }

  /** A surface that throws must not take the game's move down with it. */
  private callSurface(call: (surface: Surface) => void): void {
    if (!this.isLive || !this.surface) return;
    try {
      call(this.surface);
    } catch (error) {
      if (!this.stage.peek()) throw error;
      this.onFailure('error', error);
    }
  }

  private async swap(withStage: boolean): Promise<void> {
    const isFirst = this.surface === null;
    this.isLive = false;
    this.isLost.value = !isFirst;
    // Not from inside the call that failed. The old camera answers until the new one is there.
    await Promise.resolve();
    this.surface?.destroy();
    for (const listener of this.swapListeners.splice(0)) listener();
    let hasStage = false;
    if (withStage && this.fallback.tier !== 'plain') hasStage = await this.openStage(isFirst);
    if (!hasStage) this.useSurface(this.deps.createPlain(this.freshRelay()), null);
    if (this.fallback.tier !== this.announcedTier)
      this.deps.notify(hasStage ? 'graphicsLowered' : 'graphicsFailed');
    this.announcedTier = this.fallback.tier;
    this.replacing = null;
    this.isLost.value = false;
  }

  private async openStage(isFirst: boolean): Promise<boolean> {
    // The stage asks for the terrain itself and reports a failure. This only lets the two arrive together.
    this.loadTerrain().catch(() => {});
    const create = await withDeadline(this.deps.loadStage()).catch((error) => this.retryDownload(error));
    while (create && this.fallback.tier !== 'plain') {
      let stage: Stage | null = null;
      try {
        stage = await create(this.freshRelay(), this.allowedGraphics);
        if (!stage) {
          this.deps.notify(isFirst ? 'noWebGl' : 'graphicsFailed');
          this.fallback.tier = this.announcedTier = 'plain';
          return false;
        }
        stage.onContextChange((lost) => this.onContextChange(lost));
        this.followFailures(stage);
        this.useSurface(stage, stage);
        return true;
      } catch (error) {
        stage?.destroy();
        this.record(error, false);
      }
    }
    return false;
  }

  private loadTerrain(): Promise<unknown> {
    return this.deps.loadTerrain(this.scene?.terrain, this.graphics);
  }

  private freshRelay(): Bus {
    this.relay = createNanoEvents();
    return this.relay;
  }

  private useSurface(surface: Removable, stage: Stage | null): void {
    surface.setGraphics(this.allowedGraphics);
    if (this.insets) surface.camera.setInsets(this.insets);
    if (this.scene) this.relay.emit('scene', { ...this.scene, hour: this.hour, blend: false });
    if (this.view) this.relay.emit('view', this.view, []);
    if (this.view && this.surface) surface.camera.restore(this.surface.camera.save());
    surface.setFocus(this.focus);
    surface.setOverlay(this.overlay);
    stage?.setDrift(this.drifts);
    stage?.setFrameListener(this.frameListener);
    this.surface = surface;
    this.isLive = true;
    this.stage.value = stage;
  }

  private record(error: unknown, willRecur: boolean): void {
    console.error('The graphics failed:', error);
    this.fallback.record(performance.now(), willRecur);
  }

  /** A stage may fail on the view that it is given as it takes over, which must wait for the end of that. */
  private followFailures(stage: Stage): void {
    stage.onFailure((failure, error) => {
      const report = () => this.stage.peek() === stage && this.onFailure(failure, error);
      if (this.replacing) void this.replacing.then(report);
      else report();
    });
    withDeadline(this.loadTerrain()).catch((error) => {
      const isBlank = this.stage.peek() === stage && !stage.hasDrawn;
      if (isBlank && error instanceof Overdue) this.onFailure('download', error);
    });
  }

  private onFailure(failure: Failure, error: unknown): void {
    if (this.replacing) return;
    if (failure !== 'download') {
      this.record(error, failure === 'shader');
      void this.replace();
      return;
    }
    if (!this.stage.peek()?.hasDrawn) void this.replace(false);
    this.retryDownload(error);
  }

  private onContextChange(lost: boolean): void {
    this.isLost.value = lost;
    clearTimeout(this.restoreTimer);
    if (!lost) return;
    // A context that goes while the page is hidden says nothing of the graphics' health.
    const hasDropped = !document.hidden && this.fallback.record(performance.now(), false);
    if (hasDropped || !(document.hidden || this.stage.peek()?.hasDrawn)) void this.replace();
    else this.awaitRestore();
  }

  private awaitRestore(): void {
    const giveUp = () => (document.hidden ? this.awaitRestore() : void this.replace());
    this.restoreTimer = setTimeout(giveUp, RESTORE_MS);
  }

  private retryDownload(error: unknown): void {
    console.warn('The stage did not load:', error);
    if (!this.retry.isFailing) this.deps.notify('stageMissing');
    this.retry.schedule();
  }

  private onDownloaded(): void {
    this.deps.notify(null);
    if (this.stage.peek()) this.callSurface(() => this.stage.peek()?.reloadTerrain());
    else if (this.fallback.tier !== 'plain') void this.replace();
  }
}

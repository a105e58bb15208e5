import type { WebGLRenderer } from 'pixi.js';
import type { Bus, Scene } from '../core/bus';
import type { Hour } from '../core/hours';
import type { Camera, Focus, GraphicsOptions, Overlay, Shot } from '../core/surface';
import type { View } from '../core/view';
import { HIGH_CONTRAST } from '../terrains/load-look';
import type { Terrain } from '../terrains/terrain';
import { AutoQuality } from './auto-quality';
import { Fade } from './fade';
import { FieldPicture } from './field-picture';
import { cappedPeriod, FrameCap } from './frame-cap';
import { paintGlyphs } from './glyph-sheet';
import { gpuName, shrink } from './gpu';
import { loadLater } from './later';
import { type Animation, Loop } from './loop';
import { Offscreen } from './offscreen';
import { storedSheetLookUp } from './paint-ahead';
import { ShaderError } from './programs';
import { BEST_LEVEL, LEVELS, QUALITIES, type Quality, qualityAt } from './quality';
import { createRenderer } from './renderer';
import type { Job } from './steps';
import { TerrainSwitch, type TerrainUser } from './terrain-switch';
import type { Failure, Stage } from './types';

/** The least time between the frames of a field that is left alone, in ms: 30 a second on any display. */
const IDLE_INTERVAL = 30;

/** Null where there is no WebGL. */
export async function createStage(
  parent: HTMLElement,
  bus: Bus,
  graphics: GraphicsOptions,
): Promise<Stage | null> {
  const canvas = document.createElement('canvas');
  canvas.width = canvas.height = 1;
  const renderer = await createRenderer(canvas);
  if (!renderer) return null;
  await storedSheetLookUp();
  // Until its first frame it would be a black sheet over the page's own background.
  canvas.style.cssText = 'position:fixed;left:0;top:0;width:100%;height:100%;display:block;visibility:hidden';
  canvas.setAttribute('aria-hidden', 'true');
  const stage = new WebGlStage(renderer, bus, graphics);
  parent.append(canvas);
  return stage;
}

class WebGlStage implements Stage, Animation, TerrainUser {
  readonly camera: Camera;
  hasDrawn = false;
  private readonly loop: Loop;
  private readonly autoQuality: AutoQuality;
  private readonly glyphSheet = paintGlyphs();
  private readonly picture: FieldPicture;
  private readonly fade: Fade;
  private readonly offscreen: Offscreen;
  private readonly terrains = new TerrainSwitch(this);
  private readonly contextListeners: ((lost: boolean) => void)[] = [];
  private readonly failureListeners: ((failure: Failure, error: unknown) => void)[] = [];
  /** What `destroy` must undo. */
  private readonly subscriptions: (() => void)[] = [];
  private scene: Scene | null = null;
  private view: View | null = null;
  private paused = false;
  private lost = false;
  /** The device pixel ratio that the canvas was sized for; 0 when it must be sized again. */
  private sizedFor = 0;
  private quality: Quality;
  private clock = 0;
  /** When the player last did something, in seconds. */
  private activeAt = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    bus: Bus,
    private graphics: GraphicsOptions,
  ) {
    // A phone's 120 Hz would double the work and the heat.
    const isTouch = matchMedia('(pointer: coarse)').matches;
    this.loop = new Loop(this, isTouch ? new FrameCap() : null);
    // Smooth frames at first say nothing of a phone's heat and battery, with or without a mouse.
    const isPhone = isTouch || (navigator.maxTouchPoints > 0 && Math.min(screen.width, screen.height) < 600);
    this.autoQuality = new AutoQuality(
      LEVELS.length - 1,
      isTouch ? cappedPeriod : undefined,
      isPhone ? 0 : BEST_LEVEL,
    );
    this.quality = QUALITIES[graphics.quality];
    this.picture = new FieldPicture(renderer, this.glyphSheet, graphics, this.wake);
    this.fade = new Fade(renderer, this.picture);
    this.offscreen = new Offscreen(renderer, this.glyphSheet);
    this.camera = this.picture.camera;
    this.picture.camera.isTouch = isTouch;
    this.setGraphics(graphics);
    this.measure();
    this.subscribe(bus);
  }

  setFocus(focus: Focus): void {
    this.picture.setFocus(focus);
    if (!this.paused) this.wake();
  }

  setOverlay(overlay: Overlay): void {
    this.picture.setOverlay(overlay);
    if (!this.paused) this.wake();
  }

  setGraphics(graphics: GraphicsOptions): void {
    const changesTerrain = graphics.highContrast !== this.graphics.highContrast;
    this.graphics = graphics;
    if (changesTerrain) this.changeTerrain(false);
    this.loop.autoQuality = graphics.quality === 'auto' ? this.autoQuality : null;
    this.picture.setGraphics(graphics);
    this.setQuality(this.wantedQuality);
    this.wake();
  }

  setDrift(on: boolean): void {
    this.picture.camera.drifts = on;
    this.picture.camera.advance(0);
    this.picture.reframe();
    this.wake();
  }

  sweepTo(shot: Shot | null, seconds: number): void {
    this.picture.camera.sweepTo(shot, seconds);
  }

  glideToHour(hour: Hour, seconds: number): void {
    // A photograph is of the scene as it is now.
    this.scene &&= { ...this.scene, hour };
    this.picture.daylight.setHour(hour, seconds);
    this.wake();
  }

  async drawn(): Promise<void> {
    await this.terrains.settled();
    await this.loop.drawn();
    if (!this.picture.victory.view) return;
    await this.picture.victory.load();
    return this.loop.drawn();
  }

  prepare(terrain: string): void {
    this.terrains.expect(this.graphics.highContrast ? HIGH_CONTRAST : terrain);
  }

  reloadTerrain(): void {
    this.changeTerrain(true);
  }

  onContextChange(listener: (lost: boolean) => void): void {
    this.contextListeners.push(listener);
  }

  onFailure(listener: (failure: Failure, error: unknown) => void): void {
    this.failureListeners.push(listener);
  }

  setFrameListener(listener: ((ms: number) => void) | null): void {
    this.loop.listener = listener;
  }

  info(): ReturnType<Stage['info']> {
    return { gpu: gpuName(this.renderer), quality: this.quality.name };
  }

  preview(terrain: string, width: number, height: number): Promise<string | null> {
    return this.offscreen.preview(terrain, width, height);
  }

  async photograph(width: number, height: number): Promise<HTMLCanvasElement | null> {
    const { scene, view, graphics } = this;
    await this.terrains.settled();
    const terrain = this.terrains.current;
    return (
      scene &&
      view &&
      terrain &&
      this.offscreen.photograph({ ...scene, terrain, view, graphics }, width, height)
    );
  }

  async drawRivalField(view: View, image: ImageData): Promise<boolean> {
    await this.terrains.settled();
    const terrain = this.terrains.current;
    return terrain !== null && this.offscreen.drawRivalField(view, terrain, this.graphics, image);
  }

  releaseRivalField(): void {
    this.offscreen.releaseRivalField();
  }

  destroy(): void {
    const { canvas, gl } = this.renderer;
    this.loop.stop();
    this.terrains.cancel();
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.failureListeners.length = 0;
    canvas.remove();
    try {
      this.freeTextures();
      this.glyphSheet.destroy();
    } catch {
      // A stage that has failed may be half built. Losing the context frees the rest.
    }
    gl.getExtension('WEBGL_lose_context')?.loseContext();
    shrink(canvas);
  }

  canDraw(): boolean {
    return this.terrains.current !== null && !this.lost && !document.hidden && this.picture.cells.width > 0;
  }

  interval(now: number): number {
    if (this.paused) return Infinity;
    const { picture, graphics } = this;
    if (!graphics.battery && now < this.activeAt + this.quality.fullRateSeconds) return 0;
    if (this.fade.playing || picture.isBusy(now)) return 0;
    if (graphics.battery) return Infinity;
    // The showcase is there to be watched, and whoever times frames must not see a rest as slowness.
    return picture.camera.drifts || this.loop.listener ? 0 : IDLE_INTERVAL;
  }

  draw(now: number, seconds: number): void {
    const { picture, graphics, renderer } = this;
    const terrain = this.terrains.current;
    // The event comes a little after the loss itself.
    if (!terrain || renderer.gl.isContextLost()) return;
    const quality = this.wantedQuality;
    if (quality !== this.quality) this.setQuality(quality);
    if (this.sizedFor !== devicePixelRatio) {
      this.sizedFor = devicePixelRatio;
      const ratio = Math.min(devicePixelRatio, quality.pixelRatio);
      renderer.resize(Math.round(picture.camera.width * ratio), Math.round(picture.camera.height * ratio), 1);
    }
    if (!graphics.battery && !this.paused) this.clock = now;
    if (!picture.hasLoaded(terrain, quality.detail)) {
      picture.loadTerrain(terrain, quality.detail);
      this.autoQuality.forget();
    }
    picture.advance(now, seconds, this.clock);
    picture.draw(null);
    this.fade.draw(seconds);
    if (!this.hasDrawn) this.onFirstFrame();
    if (!this.fade.playing) this.terrains.prepareExpected();
  }

  fail(error: unknown): void {
    // With the context lost anything may throw, and the loss has an event of its own.
    if (this.renderer.gl.isContextLost()) return;
    this.loop.stop();
    for (const listener of this.failureListeners)
      listener(error instanceof ShaderError ? 'shader' : 'error', error);
  }

  downloadFailed(error: unknown): void {
    for (const listener of this.failureListeners) listener('download', error);
  }

  jobFor(terrain: Terrain): Job<unknown> | null {
    const { picture, quality } = this;
    if (this.lost || picture.hasLoaded(terrain, quality.detail)) return null;
    return picture.prepare(terrain, quality.detail);
  }

  onLateChange(): void {
    try {
      if (this.canBlend && !this.paused) this.fade.begin();
    } catch (error) {
      this.fail(error);
    }
    this.wake();
  }

  private readonly wake = (): void => {
    this.activeAt = performance.now() / 1000;
    this.loop.wake();
  };

  private onFirstFrame(): void {
    this.hasDrawn = true;
    this.renderer.canvas.style.visibility = '';
    // Once the frame is on the screen.
    setTimeout(loadLater);
  }

  private get canBlend(): boolean {
    return this.canDraw() && this.picture.ready;
  }

  private get wantedQuality(): Quality {
    const { quality } = this.graphics;
    return quality === 'auto' ? qualityAt(this.autoQuality.level) : QUALITIES[quality];
  }

  private subscribe(bus: Bus): void {
    const { canvas } = this.renderer;
    const listen = (target: EventTarget, name: string, listener: (event: Event) => void) => {
      target.addEventListener(name, listener, { passive: true });
      this.subscriptions.push(() => target.removeEventListener(name, listener));
    };
    const observer = new ResizeObserver(() => this.measure());
    observer.observe(canvas);
    this.subscriptions.push(
      () => observer.disconnect(),
      bus.on('scene', (scene) => this.beginScene(scene)),
      bus.on('view', (view, events) => {
        this.view = view;
        this.paused = view.phase === 'paused';
        if (this.paused) this.fade.end();
        this.picture.show(view, events, performance.now() / 1000);
        this.wake();
      }),
    );
    listen(window, 'resize', () => this.measure());
    listen(window, 'pointermove', (event) => this.followMouse(event as PointerEvent));
    listen(document, 'visibilitychange', () => {
      this.loop.rest();
      this.wake();
    });
    listen(canvas, 'webglcontextlost', () => this.setLost(true));
    listen(canvas, 'webglcontextrestored', () => this.setLost(false));
  }

  private setQuality(quality: Quality): void {
    this.quality = quality;
    this.sizedFor = 0;
    this.picture.setQuality(quality);
  }

  private beginScene(scene: Scene): void {
    const { seed, blend, hour = 'noon' } = scene;
    const blends = blend && this.canBlend;
    if (blends) this.fade.begin();
    else this.fade.end();
    this.picture.daylight.setHour(hour);
    this.picture.beginScene(seed);
    this.scene = scene;
    this.changeTerrain(blends);
  }

  private changeTerrain(gently: boolean): void {
    if (!this.scene) return;
    this.terrains.changeTo(this.graphics.highContrast ? HIGH_CONTRAST : this.scene.terrain, gently);
  }

  private measure(): void {
    const { camera } = this.picture;
    const width = this.renderer.canvas.clientWidth || innerWidth || 1;
    const height = this.renderer.canvas.clientHeight || innerHeight || 1;
    if (width === camera.width && height === camera.height && this.sizedFor === devicePixelRatio) return;
    this.sizedFor = 0;
    camera.setViewport(width, height);
    this.picture.reframe();
  }

  private followMouse(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const { parallax, camera } = this.picture;
    if (!this.paused && !this.graphics.battery) this.wake();
    parallax.mouse.x = (2 * event.clientX) / camera.width - 1;
    parallax.mouse.y = (2 * event.clientY) / camera.height - 1;
  }

  private setLost(lost: boolean): void {
    this.lost = lost;
    // Baked textures do not survive, so the terrain is made again at the next frame.
    if (!lost) this.freeTextures();
    this.wake();
    for (const listener of this.contextListeners) listener(lost);
  }

  private freeTextures(): void {
    this.fade.end();
    this.picture.unloadTerrain();
    this.offscreen.releaseRivalField();
  }
}

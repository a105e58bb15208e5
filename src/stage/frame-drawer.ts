import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { GraphicsOptions } from '../core/surface';
import type { Terrain } from '../terrains/terrain';
import { AutoQuality } from './auto-quality';
import { Fade } from './fade';
import { FieldPicture } from './field-picture';
import { cappedPeriod, FrameCap } from './frame-cap';
import { loadLater } from './later';
import { type Animation, Loop } from './loop';
import { ShaderError } from './programs';
import { BEST_LEVEL, hasSmallScreen, LEVELS, QUALITIES, type Quality, qualityAt } from './quality';
import type { Job } from './steps';
import { TerrainSwitch, type TerrainUser } from './terrain-switch';
import type { Failure } from './types';

/** The least time between the frames of a field that is left alone, in ms: 30 a second on any display. */
const IDLE_INTERVAL = 30;

/** Draws the field on the screen: when a frame is due, at what size and quality, and in which terrain. */
export class FrameDrawer implements Animation, TerrainUser {
  hasDrawn = false;
  readonly loop: Loop;
  private readonly autoQuality: AutoQuality;
  readonly picture: FieldPicture;
  readonly fade: Fade;
  readonly terrains = new TerrainSwitch(this);
  readonly failureListeners: ((failure: Failure, error: unknown) => void)[] = [];
  paused = false;
  lost = false;
  isWaitingForPictures = true;
  private isSkippingFrame = false;
  /** The device pixel ratio that the canvas was sized for; 0 when it must be sized again. */
  private sizedFor = 0;
  quality: Quality;
  private clock = 0;
  /** When the player last did something, in seconds. */
  private activeAt = 0;

  constructor(
    private readonly renderer: WebGLRenderer,
    glyphSheet: TextureSource,
    public graphics: GraphicsOptions,
  ) {
    // A phone's 120 Hz would double the work and the heat.
    const isTouch = matchMedia('(pointer: coarse)').matches;
    this.loop = new Loop(this, isTouch ? new FrameCap() : null);
    // Smooth frames at first say nothing of a phone's heat and battery, with or without a mouse.
    const isPhone = isTouch || (navigator.maxTouchPoints > 0 && hasSmallScreen());
    this.autoQuality = new AutoQuality(
      LEVELS.length - 1,
      isTouch ? cappedPeriod : undefined,
      isPhone ? 0 : BEST_LEVEL,
    );
    this.quality = QUALITIES[graphics.quality];
    this.picture = new FieldPicture(renderer, glyphSheet, graphics, this.wake);
    this.fade = new Fade(renderer, this.picture);
    this.picture.camera.isTouch = isTouch;
    this.applyGraphics();
    this.measure();
    // A resize waits for all that the GPU has been sent, which at the first frame is every bake.
    this.sizeCanvas();
  }

  /** Call it after `graphics` has changed. */
  applyGraphics(): void {
    const { graphics } = this;
    this.loop.autoQuality = graphics.quality === 'auto' ? this.autoQuality : null;
    this.picture.setGraphics(graphics);
    this.setQuality(this.wantedQuality);
    this.wake();
  }

  canDraw(): boolean {
    if (this.isWaitingForPictures || this.isSkippingFrame) return false;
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
    this.sizeCanvas();
    if (!graphics.battery && !this.paused) this.clock = now;
    if (!picture.loader.hasLoaded(terrain, quality.detail)) {
      picture.loader.load(terrain, quality.detail);
      this.autoQuality.forget();
    }
    picture.advance(now, seconds, this.clock);
    picture.draw(null);
    this.fade.draw(seconds);
    if (!this.hasDrawn) this.onFirstFrame();
    if (!this.fade.playing) this.terrains.prepareExpected();
  }

  /** Before the first frame: the GPU compiles and bakes while the page lays out the HUD. */
  bakeAhead(isUnderWay: boolean): void {
    const { loader } = this.picture;
    const terrain = this.terrains.current;
    if (this.hasDrawn || !terrain) return;
    try {
      if (isUnderWay) loader.expectOpenGround();
      if (!this.canDraw()) return;
      loader.load(terrain, this.quality.detail);
      if (isUnderWay) loader.current?.textures.bakeFloor(this.renderer, true);
    } catch (error) {
      this.fail(error);
    }
  }

  /**
   * Resolves when the frame just drawn is on the screen: a browser begins no other until the GPU has caught up.
   * That next one is left out, since after the first it would compile and bake all the rest just as input is taken.
   */
  async awaitScreen(): Promise<void> {
    this.isSkippingFrame = true;
    await new Promise(requestAnimationFrame);
    requestAnimationFrame(() => {
      this.isSkippingFrame = false;
      this.followFirstFrame();
    });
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
    if (this.lost || picture.loader.hasLoaded(terrain, quality.detail)) return null;
    const job = picture.loader.prepare(terrain, quality.detail);
    // Its programs are begun all the same.
    return this.isWaitingForPictures ? null : job;
  }

  onLateChange(): void {
    try {
      if (this.canBlend && !this.paused) this.fade.begin();
    } catch (error) {
      this.fail(error);
    }
    this.wake();
  }

  readonly wake = (): void => {
    this.activeAt = performance.now() / 1000;
    this.loop.wake();
  };

  private sizeCanvas(): void {
    if (this.sizedFor === devicePixelRatio) return;
    this.sizedFor = devicePixelRatio;
    const { width, height } = this.picture.camera;
    const ratio = Math.min(devicePixelRatio, this.quality.pixelRatio);
    this.renderer.resize(Math.round(width * ratio), Math.round(height * ratio), 1);
  }

  private onFirstFrame(): void {
    this.hasDrawn = true;
    this.renderer.canvas.style.visibility = '';
    // Once the frame is on the screen.
    requestAnimationFrame(() => this.isSkippingFrame || this.followFirstFrame());
  }

  private followFirstFrame(): void {
    // A picture at rest needs one more frame, for its clouds.
    this.loop.wake();
    setTimeout(loadLater);
  }

  get canBlend(): boolean {
    return this.canDraw() && this.picture.ready;
  }

  private get wantedQuality(): Quality {
    const { quality } = this.graphics;
    return quality === 'auto' ? qualityAt(this.autoQuality.level) : QUALITIES[quality];
  }

  private setQuality(quality: Quality): void {
    this.quality = quality;
    this.sizedFor = 0;
    this.picture.setQuality(quality);
  }

  measure(): void {
    const { camera } = this.picture;
    const width = this.renderer.canvas.clientWidth || innerWidth || 1;
    const height = this.renderer.canvas.clientHeight || innerHeight || 1;
    if (width === camera.width && height === camera.height && this.sizedFor === devicePixelRatio) return;
    this.sizedFor = 0;
    camera.setViewport(width, height);
    this.picture.reframe();
  }
}

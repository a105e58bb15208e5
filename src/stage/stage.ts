import type { WebGLRenderer } from 'pixi.js';
import type { Bus, Scene } from '../core/bus';
import type { Hour } from '../core/hours';
import type { Camera, Focus, GraphicsOptions, Overlay, Shot } from '../core/surface';
import type { View } from '../core/view';
import { HIGH_CONTRAST } from '../terrains/load-look';
import { takeCanvas } from './context';
import type { FieldPicture } from './field-picture';
import { FrameDrawer } from './frame-drawer';
import { createGlyphPen, paintGlyphs } from './glyph-sheet';
import { canvasTexture, gpuName, shrink, useBitmap } from './gpu';
import { Offscreen } from './offscreen';
import { type PaintedTerrain, takePainted } from './paint-ahead';
import { createRenderer } from './renderer';
import type { Failure, Stage } from './types';

/** Null where there is no WebGL. */
export async function createStage(
  parent: HTMLElement,
  bus: Bus,
  graphics: GraphicsOptions,
): Promise<Stage | null> {
  const { canvas, context } = takeCanvas();
  if (!context) return null;
  const renderer = await createRenderer(canvas, context);
  // Until its first frame it would be a black sheet over the page's own background.
  canvas.style.cssText = 'position:fixed;left:0;top:0;width:100%;height:100%;display:block;visibility:hidden';
  canvas.setAttribute('aria-hidden', 'true');
  const stage = new WebGlStage(renderer, bus, graphics);
  parent.append(canvas);
  return stage;
}

/** Passes what the app, the bus and the page say on to the drawing. */
class WebGlStage implements Stage {
  readonly camera: Camera;
  private readonly glyphPen = createGlyphPen();
  private readonly glyphSheet = canvasTexture(this.glyphPen.canvas, false);
  /** Resolves once there is something to draw with. */
  private readonly painting: Promise<void> | void;
  private readonly drawer: FrameDrawer;
  private readonly picture: FieldPicture;
  private readonly offscreen: Offscreen;
  private readonly contextListeners: ((lost: boolean) => void)[] = [];
  /** What `destroy` must undo. */
  private readonly subscriptions: (() => void)[] = [];
  private scene: Scene | null = null;
  private view: View | null = null;

  constructor(
    private readonly renderer: WebGLRenderer,
    bus: Bus,
    graphics: GraphicsOptions,
  ) {
    this.drawer = new FrameDrawer(renderer, this.glyphSheet, graphics);
    this.picture = this.drawer.picture;
    this.camera = this.picture.camera;
    this.offscreen = new Offscreen(renderer, this.glyphSheet);
    this.subscribe(bus);
    const answer = takePainted();
    this.painting = answer ? answer.then((painted) => this.usePainted(painted)) : this.usePainted(null);
  }

  get hasDrawn(): boolean {
    return this.drawer.hasDrawn;
  }

  setFocus(focus: Focus): void {
    this.picture.setFocus(focus);
    if (!this.drawer.paused) this.drawer.wake();
  }

  setOverlay(overlay: Overlay): void {
    this.picture.setOverlay(overlay);
    if (!this.drawer.paused) this.drawer.wake();
  }

  setGraphics(graphics: GraphicsOptions): void {
    const changesTerrain = graphics.highContrast !== this.drawer.graphics.highContrast;
    this.drawer.graphics = graphics;
    if (changesTerrain) this.changeTerrain(false);
    this.drawer.applyGraphics();
  }

  setDrift(on: boolean): void {
    this.picture.camera.drifts = on;
    this.picture.camera.advance(0);
    this.picture.reframe();
    this.drawer.wake();
  }

  sweepTo(shot: Shot | null, seconds: number): void {
    this.picture.camera.sweepTo(shot, seconds);
  }

  glideToHour(hour: Hour, seconds: number): void {
    // A photograph is of the scene as it is now.
    this.scene &&= { ...this.scene, hour };
    this.picture.daylight.setHour(hour, seconds);
    this.drawer.wake();
  }

  async drawn(): Promise<void> {
    await this.painting;
    await this.drawer.terrains.settled();
    await this.drawer.loop.drawn();
    if (!this.picture.victory.view) return;
    await this.picture.victory.load();
    return this.drawer.loop.drawn();
  }

  awaitScreen(): Promise<void> {
    return this.drawer.awaitScreen();
  }

  prepare(terrain: string): void {
    this.drawer.terrains.expect(this.drawer.graphics.highContrast ? HIGH_CONTRAST : terrain);
  }

  reloadTerrain(): void {
    this.changeTerrain(true);
  }

  onContextChange(listener: (lost: boolean) => void): void {
    this.contextListeners.push(listener);
  }

  onFailure(listener: (failure: Failure, error: unknown) => void): void {
    this.drawer.failureListeners.push(listener);
  }

  setFrameListener(listener: ((ms: number) => void) | null): void {
    this.drawer.loop.listener = listener;
  }

  info(): ReturnType<Stage['info']> {
    return { gpu: gpuName(this.renderer), quality: this.drawer.quality.name };
  }

  preview(terrain: string, width: number, height: number): Promise<string | null> {
    return this.offscreen.preview(terrain, width, height);
  }

  async photograph(width: number, height: number): Promise<HTMLCanvasElement | null> {
    const { scene, view } = this;
    const { graphics } = this.drawer;
    await this.drawer.terrains.settled();
    const terrain = this.drawer.terrains.current;
    return (
      scene &&
      view &&
      terrain &&
      this.offscreen.photograph({ ...scene, terrain, view, graphics }, width, height)
    );
  }

  readonly drawIsland: Stage['drawIsland'] = (...what) => this.offscreen.drawIsland(...what);
  readonly releaseIslands = (): void => this.offscreen.releaseIslands();

  async drawRivalField(view: View, image: ImageData): ReturnType<Stage['drawRivalField']> {
    await this.drawer.terrains.settled();
    const terrain = this.drawer.terrains.current;
    return terrain && this.offscreen.drawRivalField(view, terrain, this.drawer.graphics, image);
  }

  releaseRivalField(): void {
    this.offscreen.releaseRivalField();
  }

  destroy(): void {
    const { canvas, gl } = this.renderer;
    this.drawer.loop.stop();
    this.drawer.terrains.cancel();
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.drawer.failureListeners.length = 0;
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

  /** What no worker has painted, the stage paints itself. */
  private usePainted(painted: PaintedTerrain | null): void {
    if (painted) useBitmap(this.glyphSheet, painted.glyphs);
    else paintGlyphs(this.glyphPen);
    this.picture.loader.painted = painted;
    this.drawer.isWaitingForPictures = false;
    this.drawer.wake();
  }

  private subscribe(bus: Bus): void {
    const { canvas } = this.renderer;
    const listen = (target: EventTarget, name: string, listener: (event: Event) => void) => {
      target.addEventListener(name, listener, { passive: true });
      this.subscriptions.push(() => target.removeEventListener(name, listener));
    };
    const observer = new ResizeObserver(() => this.drawer.measure());
    observer.observe(canvas);
    this.subscriptions.push(
      () => observer.disconnect(),
      bus.on('scene', (scene) => this.beginScene(scene)),
      bus.on('view', (view, events) => {
        this.view = view;
        this.drawer.paused = view.phase === 'paused';
        if (this.drawer.paused) this.drawer.fade.end();
        this.picture.show(view, events, performance.now() / 1000);
        this.drawer.wake();
        this.drawer.bakeAhead(view.phase !== 'ready');
      }),
    );
    listen(window, 'resize', () => this.drawer.measure());
    listen(window, 'pointermove', (event) => this.followMouse(event as PointerEvent));
    listen(document, 'visibilitychange', () => {
      this.drawer.loop.rest();
      this.drawer.wake();
    });
    listen(canvas, 'webglcontextlost', () => this.setLost(true));
    listen(canvas, 'webglcontextrestored', () => this.setLost(false));
  }

  private beginScene(scene: Scene): void {
    const { seed, blend, hour = 'noon' } = scene;
    const blends = blend && this.drawer.canBlend;
    if (blends) this.drawer.fade.begin();
    else this.drawer.fade.end();
    this.picture.daylight.setHour(hour);
    this.picture.beginScene(seed);
    this.picture.camera.setSubject(scene.subject);
    this.scene = scene;
    this.changeTerrain(blends);
  }

  private changeTerrain(gently: boolean): void {
    if (!this.scene) return;
    this.drawer.terrains.changeTo(
      this.drawer.graphics.highContrast ? HIGH_CONTRAST : this.scene.terrain,
      gently,
    );
  }

  private followMouse(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const { parallax, camera } = this.picture;
    if (!this.drawer.paused && !this.drawer.graphics.battery) this.drawer.wake();
    parallax.mouse.x = (2 * event.clientX) / camera.width - 1;
    parallax.mouse.y = (2 * event.clientY) / camera.height - 1;
  }

  private setLost(lost: boolean): void {
    this.drawer.lost = lost;
    // Baked textures do not survive, so the terrain is made again at the next frame.
    if (!lost) this.freeTextures();
    this.drawer.wake();
    for (const listener of this.contextListeners) listener(lost);
  }

  private freeTextures(): void {
    this.drawer.fade.end();
    this.picture.loader.unload();
    this.offscreen.releaseIslands();
    this.offscreen.releaseRivalField();
  }
}

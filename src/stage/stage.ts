import type { WebGLRenderer } from 'pixi.js';
import type { Bus, Scene } from '../core/notices';
import type { Camera, Focus, Look, Overlay, Surface } from '../core/surface';
import type { View } from '../core/view';
import { skinOf } from '../skins';
import { CONTRAST } from '../skins/contrast';
import { Diorama } from './diorama';
import { Fade } from './fade';
import { paintGlyphs } from './glyph-sheet';
import { createRenderer, gpuName } from './gpu';
import { Island } from './island';
import { type Film, Loop } from './loop';
import { drawPreview } from './preview';
import { QUALITIES, type Quality } from './quality';

export interface Stage extends Surface {
  /** Resolves once the current view has been drawn, also when paused. */
  drawn(): Promise<void>;
  /** The showcase's slow camera drift. */
  setDrift(on: boolean): void;
  onContextChange(listener: (lost: boolean) => void): void;
  /** A data URL of a small field in a terrain, of this many pixels. */
  preview(terrain: string, width: number, height: number): Promise<string>;
  /** Draws another field in the present terrain, with premultiplied pixels and nothing behind it. */
  drawIsland(view: View, image: ImageData): void;
  releaseIsland(): void;
  info(): { gpu: string; quality: Quality['name'] };
  /** Calls back with the interval of each drawn frame. Returns a function that stops it. */
  onFrame(listener: (ms: number) => void): () => void;
}

/** Null where there is no WebGL. */
export async function createStage(parent: HTMLElement, bus: Bus, look: Look): Promise<Stage | null> {
  const canvas = document.createElement('canvas');
  const renderer = await createRenderer(canvas);
  if (!renderer) return null;
  canvas.style.cssText = 'position:fixed;left:0;top:0;width:100%;height:100%;display:block';
  canvas.setAttribute('aria-hidden', 'true');
  parent.append(canvas);
  return new WebGlStage(renderer, bus, look);
}

class WebGlStage implements Stage, Film {
  readonly camera: Camera;
  private readonly loop = new Loop(this);
  private readonly glyphSheet = paintGlyphs();
  private readonly diorama: Diorama;
  private readonly fade: Fade;
  private island: Island | null = null;
  private readonly contextListeners: ((lost: boolean) => void)[] = [];
  private terrain = '';
  private paused = false;
  private lost = false;
  /** The device pixel ratio that the canvas was sized for; 0 when it must be sized again. */
  private sizedFor = 0;
  private clock = 0;
  private previews: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly renderer: WebGLRenderer,
    bus: Bus,
    private look: Look,
  ) {
    const { wake } = this.loop;
    this.diorama = new Diorama(renderer, this.glyphSheet, look, wake);
    this.fade = new Fade(renderer, this.diorama);
    this.camera = this.diorama.camera;
    this.measure();

    bus.on('scene', (scene) => this.cut(scene));
    bus.on('view', (view, events) => {
      this.paused = view.phase === 'paused';
      if (this.paused) this.fade.end();
      this.diorama.show(view, events, performance.now() / 1000);
      wake();
    });
    new ResizeObserver(() => this.measure()).observe(renderer.canvas);
    addEventListener('resize', () => this.measure());
    addEventListener('pointermove', (event) => this.follow(event), { passive: true });
    document.addEventListener('visibilitychange', wake);
    renderer.canvas.addEventListener('webglcontextlost', () => this.setLost(true));
    renderer.canvas.addEventListener('webglcontextrestored', () => this.setLost(false));
  }

  setFocus(focus: Focus): void {
    this.diorama.setFocus(focus);
    if (!this.paused) this.loop.wake();
  }

  setOverlay(overlay: Overlay): void {
    this.diorama.setOverlay(overlay);
    if (!this.paused) this.loop.wake();
  }

  setLook(look: Look): void {
    this.look = look;
    this.sizedFor = 0;
    this.diorama.setLook(look);
    this.loop.wake();
  }

  setDrift(on: boolean): void {
    this.diorama.camera.drifts = on;
    this.diorama.camera.advance(0);
    this.loop.wake();
  }

  drawn(): Promise<void> {
    return this.loop.drawn();
  }

  onContextChange(listener: (lost: boolean) => void): void {
    this.contextListeners.push(listener);
  }

  onFrame(listener: (ms: number) => void): () => void {
    const { listeners } = this.loop;
    listeners.push(listener);
    return () =>
      void listeners.splice(0, listeners.length, ...listeners.filter((other) => other !== listener));
  }

  info(): ReturnType<Stage['info']> {
    return { gpu: gpuName(this.renderer), quality: QUALITIES[this.look.quality].name };
  }

  preview(terrain: string, width: number, height: number): Promise<string> {
    // One to a task, so that a picker's six do not hold up input together.
    const turn = this.previews.then(() => new Promise((resolve) => setTimeout(resolve)));
    this.previews = turn;
    const pixels = (length: number) => Math.max(1, Math.round(length));
    return turn.then(() =>
      this.lost
        ? ''
        : drawPreview(this.renderer, this.glyphSheet, skinOf(terrain), pixels(width), pixels(height)),
    );
  }

  drawIsland(view: View, image: ImageData): void {
    if (this.lost) return;
    this.island ??= new Island(this.renderer, this.glyphSheet);
    this.island.draw(view, this.look.highContrast ? CONTRAST : skinOf(this.terrain), this.look, image);
  }

  releaseIsland(): void {
    this.island?.release();
    this.island = null;
  }

  canDraw(): boolean {
    return !this.lost && !document.hidden && this.diorama.cells.width > 0;
  }

  interval(now: number): number {
    if (this.paused) return Infinity;
    const idle = this.look.battery ? Infinity : QUALITIES[this.look.quality].idleInterval;
    return idle === 0 || this.fade.playing || this.diorama.isBusy(now) ? 0 : idle;
  }

  draw(now: number, seconds: number): void {
    const { diorama, look, renderer } = this;
    // The event comes a little after the loss itself.
    if (renderer.gl.isContextLost()) return;
    const quality = QUALITIES[look.quality];
    if (this.sizedFor !== devicePixelRatio) {
      this.sizedFor = devicePixelRatio;
      const ratio = Math.min(devicePixelRatio, quality.pixelRatio);
      renderer.resize(Math.round(diorama.camera.width * ratio), Math.round(diorama.camera.height * ratio), 1);
    }
    if (!look.battery && !this.paused) this.clock = now;
    diorama.dress(look.highContrast ? CONTRAST : skinOf(this.terrain), quality.detail);
    diorama.advance(now, seconds, this.clock);
    diorama.draw(null);
    this.fade.draw(seconds);
  }

  private cut(scene: Scene): void {
    if (scene.blend && this.canDraw() && this.diorama.ready) this.fade.begin();
    else this.fade.end();
    this.terrain = scene.terrain;
    this.diorama.cut(scene.seed);
  }

  private measure(): void {
    const { camera } = this.diorama;
    const width = this.renderer.canvas.clientWidth || innerWidth || 1;
    const height = this.renderer.canvas.clientHeight || innerHeight || 1;
    if (width === camera.width && height === camera.height && this.sizedFor === devicePixelRatio) return;
    this.sizedFor = 0;
    camera.setViewport(width, height);
    this.diorama.reframe();
  }

  private follow(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const { parallax, camera } = this.diorama;
    parallax.mouse.x = (2 * event.clientX) / camera.width - 1;
    parallax.mouse.y = (2 * event.clientY) / camera.height - 1;
  }

  private setLost(lost: boolean): void {
    this.lost = lost;
    // Baked textures do not survive, so the terrain is made again at the next frame.
    if (!lost) {
      this.fade.end();
      this.diorama.undress();
      this.releaseIsland();
    }
    this.loop.wake();
    for (const listener of this.contextListeners) listener(lost);
  }
}

import type { WebGLRenderer } from 'pixi.js';
import type { Bus, Scene } from '../core/notices';
import type { Camera, Focus, Look, Overlay, Surface } from '../core/surface';
import type { View } from '../core/view';
import { HIGH_CONTRAST, lookOf } from '../terrains/load-look';
import type { Terrain } from '../terrains/terrain';
import { Diorama } from './diorama';
import { Fade } from './fade';
import { paintGlyphs } from './glyph-sheet';
import { Governor } from './governor';
import { createRenderer, gpuName } from './gpu';
import { Island } from './island';
import { type Film, Loop } from './loop';
import { drawPreview } from './preview';
import { LEVELS, QUALITIES, type Quality } from './quality';
import type { Job } from './steps';

export interface Stage extends Surface {
  /** Resolves once the current view has been drawn, also when paused. */
  drawn(): Promise<void>;
  /** The showcase's slow camera drift. */
  setDrift(on: boolean): void;
  /** Paints and compiles a terrain in spare time, so that a scene can soon change to it without a wait. */
  prepare(terrain: string): void;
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

/** The least time between the frames of a field that is left alone, in ms: 30 a second on any display. */
const IDLE_INTERVAL = 30;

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
  private readonly governor = new Governor(LEVELS.length - 1);
  private readonly glyphSheet = paintGlyphs();
  private readonly diorama: Diorama;
  private readonly fade: Fade;
  private island: Island | null = null;
  private readonly contextListeners: ((lost: boolean) => void)[] = [];
  /** The terrain that is drawn, and the one that it is to blend into once that has been prepared. */
  private terrain: Terrain | null = null;
  private sceneTerrain: string | null = null;
  private coming: Promise<void> | null = null;
  private foreseen: Terrain | null = null;
  private paused = false;
  private lost = false;
  /** The device pixel ratio that the canvas was sized for; 0 when it must be sized again. */
  private sizedFor = 0;
  private quality: Quality;
  private clock = 0;
  /** When the player last did something, in seconds. */
  private stirredAt = 0;
  private previews: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly renderer: WebGLRenderer,
    bus: Bus,
    private look: Look,
  ) {
    const { wake } = this;
    this.quality = QUALITIES[look.quality];
    this.diorama = new Diorama(renderer, this.glyphSheet, look, wake);
    this.fade = new Fade(renderer, this.diorama);
    this.camera = this.diorama.camera;
    this.setLook(look);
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
    document.addEventListener('visibilitychange', () => {
      this.loop.rest();
      wake();
    });
    renderer.canvas.addEventListener('webglcontextlost', () => this.setLost(true));
    renderer.canvas.addEventListener('webglcontextrestored', () => this.setLost(false));
  }

  setFocus(focus: Focus): void {
    this.diorama.setFocus(focus);
    if (!this.paused) this.wake();
  }

  setOverlay(overlay: Overlay): void {
    this.diorama.setOverlay(overlay);
    if (!this.paused) this.wake();
  }

  setLook(look: Look): void {
    const changesTerrain = look.highContrast !== this.look.highContrast;
    this.look = look;
    if (changesTerrain) this.changeTerrain(false);
    this.loop.governor = look.quality === 'auto' ? this.governor : null;
    this.diorama.setLook(look);
    this.adopt(this.wanted);
    this.wake();
  }

  setDrift(on: boolean): void {
    this.diorama.camera.drifts = on;
    this.diorama.camera.advance(0);
    this.diorama.reframe();
    this.wake();
  }

  async drawn(): Promise<void> {
    while (this.coming) await this.coming;
    return this.loop.drawn();
  }

  prepare(terrain: string): void {
    lookOf(terrain)
      .load()
      .then(
        (look) => (this.foreseen = look),
        () => {},
      );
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
    return { gpu: gpuName(this.renderer), quality: this.quality.name };
  }

  preview(terrain: string, width: number, height: number): Promise<string> {
    const pixels = (length: number) => Math.max(1, Math.round(length));
    const draw = async () =>
      this.lost
        ? ''
        : drawPreview(
            this.renderer,
            this.glyphSheet,
            await lookOf(terrain).load(),
            pixels(width),
            pixels(height),
          );
    // One at a time, so that a picker's six do not hold their textures together.
    const turn = this.previews.then(draw, draw);
    this.previews = turn;
    return turn;
  }

  drawIsland(view: View, image: ImageData): void {
    if (this.lost || !this.terrain) return;
    this.island ??= new Island(this.renderer, this.glyphSheet);
    this.island.draw(view, this.terrain, this.look, image);
  }

  releaseIsland(): void {
    this.island?.release();
    this.island = null;
  }

  canDraw(): boolean {
    return this.terrain !== null && !this.lost && !document.hidden && this.diorama.cells.width > 0;
  }

  interval(now: number): number {
    if (this.paused) return Infinity;
    const { diorama, look } = this;
    if (!look.battery && now < this.stirredAt + this.quality.alertness) return 0;
    if (this.fade.playing || diorama.isBusy(now)) return 0;
    if (look.battery) return Infinity;
    // The showcase is there to be watched, and whoever times frames must not see a rest as slowness.
    return diorama.camera.drifts || this.loop.listeners.length > 0 ? 0 : IDLE_INTERVAL;
  }

  draw(now: number, seconds: number): void {
    const { diorama, look, renderer } = this;
    // The event comes a little after the loss itself.
    if (renderer.gl.isContextLost()) return;
    const quality = this.wanted;
    if (quality !== this.quality) this.adopt(quality);
    if (this.sizedFor !== devicePixelRatio) {
      this.sizedFor = devicePixelRatio;
      const ratio = Math.min(devicePixelRatio, quality.pixelRatio);
      renderer.resize(Math.round(diorama.camera.width * ratio), Math.round(diorama.camera.height * ratio), 1);
    }
    if (!look.battery && !this.paused) this.clock = now;
    const { terrain } = this;
    if (terrain && !diorama.hasLoaded(terrain, quality.detail)) {
      diorama.loadTerrain(terrain, quality.detail);
      this.governor.forget();
    }
    diorama.advance(now, seconds, this.clock);
    diorama.draw(null);
    this.fade.draw(seconds);
    if (this.foreseen !== null && !this.fade.playing && !this.coming) {
      void this.jobFor(this.foreseen)?.run();
      this.foreseen = null;
    }
  }

  private readonly wake = (): void => {
    this.stirredAt = performance.now() / 1000;
    this.loop.wake();
  };

  private get wanted(): Quality {
    const { quality } = this.look;
    return (quality === 'auto' && LEVELS[this.governor.level]) || QUALITIES[quality];
  }

  private adopt(quality: Quality): void {
    this.quality = quality;
    this.sizedFor = 0;
    this.diorama.setLushness(quality.lushness);
  }

  /** What is left to do before a terrain can be baked. Null if it needs no bake, or none can be made now. */
  private jobFor(terrain: Terrain): Job<unknown> | null {
    const { diorama, quality } = this;
    if (this.lost || this.look.highContrast || diorama.hasLoaded(terrain, quality.detail)) return null;
    return diorama.prepare(terrain, quality.detail);
  }

  private cut({ terrain, seed, blend }: Scene): void {
    const blends = blend && this.canDraw() && this.diorama.ready;
    if (blends) this.fade.begin();
    else this.fade.end();
    this.diorama.cut(seed);
    this.sceneTerrain = terrain;
    this.changeTerrain(blends);
  }

  /** The old terrain lives on while the new one is fetched and, for a blend, prepared. */
  private changeTerrain(blends: boolean): void {
    if (this.sceneTerrain === null) return;
    const source = lookOf(this.look.highContrast ? HIGH_CONTRAST : this.sceneTerrain);
    this.coming = null;
    if (source.value && (!blends || this.jobFor(source.value)?.done !== false)) {
      this.terrain = source.value;
      return;
    }
    const coming: Promise<void> = source.load().then(async (terrain) => {
      if (blends && this.coming === coming) await this.jobFor(terrain)?.run();
      if (this.coming !== coming) return;
      this.coming = null;
      if (this.canDraw() && !this.paused && this.diorama.ready) this.fade.begin();
      this.terrain = terrain;
      this.wake();
    });
    this.coming = coming;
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
    if (!this.paused && !this.look.battery) this.wake();
    parallax.mouse.x = (2 * event.clientX) / camera.width - 1;
    parallax.mouse.y = (2 * event.clientY) / camera.height - 1;
  }

  private setLost(lost: boolean): void {
    this.lost = lost;
    // Baked textures do not survive, so the terrain is made again at the next frame.
    if (!lost) {
      this.fade.end();
      this.diorama.unloadTerrain();
      this.releaseIsland();
    }
    this.wake();
    for (const listener of this.contextListeners) listener(lost);
  }
}

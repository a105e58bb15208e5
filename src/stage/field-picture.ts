import type { TextureSource, WebGLRenderer } from 'pixi.js';
import type { GameEvent } from '../core/events';
import type { Focus, GraphicsOptions, Overlay } from '../core/surface';
import type { View } from '../core/view';
import { rgba } from '../terrains/paint/pen';
import { gustAt, windOf } from '../terrains/wind';
import { FieldCamera } from './camera';
import { Cells } from './cells';
import { CullRegion } from './cull-region';
import { Daylight } from './daylight';
import { Effects } from './effects';
import { drawInto } from './gpu';
import { NightLight } from './night-light';
import { Parallax } from './parallax';
import { PointedCell } from './pointed-cell';
import { AXES, type Axes, type Box } from './projection';
import { QUALITIES, type Quality } from './quality';
import { Scenery } from './scenery';
import { SceneryLoader } from './scenery-loader';
import { FrameSlot, SceneSlot, wrapTime } from './uniform-slots';
import { Uniforms } from './uniforms';
import { Victory } from './victory';

/** No entrance lasts longer, in seconds. The cap keeps the shaders' event clock precise. */
const MAX_AGE = 8;
/** On narrower tiles, in CSS pixels, digits would only speckle the island that a victory draws back to show. */
const LEAST_LETTERED = 24;

/** One field in one terrain: takes views, and draws them at a time. */
export class FieldPicture {
  readonly cells = new Cells();
  readonly camera: FieldCamera;
  readonly uniforms = new Uniforms();
  readonly parallax = new Parallax();
  readonly daylight = new Daylight(this.uniforms);
  readonly victory: Victory;
  readonly loader: SceneryLoader;

  private readonly region: CullRegion;
  private readonly nightLight = new NightLight();
  private readonly effects: Effects;
  private decorShare = 1;
  private isBest = false;
  private seed = 0;
  private wind = windOf(0);
  private focus: number | null = null;
  private readonly pointer = new PointedCell();
  private overlay: Overlay = {};
  private paused = false;
  private continues = false;
  private laidAt = 0;
  private hasDrawn = false;
  /** Unlike `hasDrawn`, it does not begin again with each scenery. */
  private isFirstFrame = true;
  private isWarm = false;
  /** The camera's part of the frame's uniforms, before any shake. */
  private readonly placing = new Float32Array(3);
  /** Those that the scene is laid out in. */
  private axes: Axes | null = null;
  private gap: Box | null = null;
  private readonly stale = { camera: true, scene: true, cells: true, frames: true, wildlife: true };

  constructor(
    private readonly renderer: WebGLRenderer,
    glyphSheet: TextureSource,
    private graphics: GraphicsOptions,
    private readonly onChange?: () => void,
  ) {
    this.camera = new FieldCamera(this.cells, () => {
      this.stale.camera = true;
      onChange?.();
    });
    // Set directly, as nobody is ready to hear of a change yet.
    this.camera.axes = AXES[graphics.projection];
    this.region = new CullRegion(this.camera);
    this.victory = new Victory(renderer, this.uniforms, () => {
      this.stale.cells = true;
      onChange?.();
    });
    this.effects = new Effects(this.cells, this.camera, graphics, (x, y) =>
      this.scenery?.wildlife.flee(x, y),
    );
    this.loader = new SceneryLoader(renderer, {
      build: (textures) => {
        const scenery = new Scenery(textures, this.cells, this.camera, this.uniforms, glyphSheet);
        this.askForLand(scenery);
        return scenery;
      },
      onChange: (scenery) => {
        this.victory.setTextures(scenery?.textures ?? null);
        if (scenery) this.effects.particles = scenery.particles;
        this.stale.scene = this.stale.wildlife = true;
        this.hasDrawn = this.isWarm = false;
      },
    });
    this.setGraphics(graphics);
  }

  private get scenery(): Scenery | null {
    return this.loader.current;
  }

  get ready(): boolean {
    return this.scenery !== null && this.cells.width > 0;
  }

  /** Whether more than the scenery is moving. */
  isBusy(now: number): boolean {
    const settling = this.laidAt < this.cells.restsAt || now < this.laidAt + 0.5;
    const lightChanges = this.nightLight.moving || this.daylight.moving || this.scenery?.backdrop.appearing;
    return settling || this.camera.moving || lightChanges || this.effects.playing || this.victory.playing;
  }

  /** Begins a scene. The next view does not follow from the last. */
  beginScene(seed: number): void {
    this.seed = seed;
    this.decorShare = this.effects.decorShare;
    this.wind = windOf(seed);
    this.continues = this.camera.settled = false;
    this.stale.scene = this.stale.wildlife = true;
    this.effects.clear();
  }

  show(view: View, events: readonly GameEvent[], now: number): void {
    const { cells, camera, nightLight } = this;
    const resized = view.width !== cells.width || view.height !== cells.height;
    const wasNight = nightLight.night;
    const wasPaused = this.paused;
    this.paused = view.phase === 'paused';
    cells.show(view, events, now, this.continues);
    this.victory.show(view, events, this.continues);
    nightLight.show(view, !this.continues || this.paused || wasPaused);
    camera.glides = !this.paused && !this.graphics.reducedMotion;
    camera.settled = this.continues && (view.phase !== 'ready' || cells.growth !== null);
    if (resized && cells.growth) camera.fit();
    else if (resized) camera.refit();
    else if (this.paused) camera.restore(camera.save());
    if (this.paused || resized) this.effects.clear();
    if (!this.paused) this.effects.play(view, events, now);
    this.continues = this.stale.cells = true;
    this.stale.scene ||= resized || wasNight !== nightLight.night;
  }

  setGraphics(graphics: GraphicsOptions): void {
    if (graphics.projection !== this.graphics.projection) {
      // Both live in the picture's coordinates.
      this.effects.clear();
      this.stale.wildlife = true;
    }
    this.graphics = this.effects.graphics = graphics;
    this.decorShare = this.effects.decorShare = QUALITIES[graphics.quality].decorShare;
    this.camera.glides = !this.paused && !graphics.reducedMotion;
    this.camera.setProjection(graphics.projection);
    this.stale.scene = true;
  }

  /** Particles and what the best quality adds follow at once; other plants and weather from the next scene, so that none is seen to vanish. */
  setQuality({ name, decorShare }: Quality): void {
    this.effects.decorShare = decorShare;
    this.stale.cells ||= this.isBest !== (name === 'best');
    this.isBest = name === 'best';
  }

  setFocus({ cell, pressed }: Focus): void {
    this.stale.cells ||= String(pressed) !== String(this.cells.pressed);
    this.stale.frames = true;
    this.cells.pressed = [...pressed];
    this.focus = cell;
  }

  setOverlay(overlay: Overlay): void {
    this.overlay = overlay;
    this.stale.cells = true;
  }

  /** Lays out the viewport's part in the picture again: after a resize. */
  reframe(): void {
    this.stale.scene = true;
  }

  /** Moves everything on to `now`. `clock` drives the scenery, and stands still in the battery look. */
  advance(now: number, seconds: number, clock: number): void {
    const { camera, stale, scenery, graphics } = this;
    if (!scenery) return;
    const { frame } = this.uniforms;
    stale.camera ||= camera.moving || camera.drifts || this.cells.growth !== null;
    this.cells.advanceGrowth(now, graphics.reducedMotion, frame);
    this.victory.plan(now, this.seed, camera.axes);
    this.victory.advance(now, graphics.reducedMotion, frame);
    stale.cells ||= this.cells.sunk !== this.victory.whole;
    this.cells.sunk = this.victory.whole;
    if (stale.camera) camera.advance(seconds);
    if (stale.scene || camera.axes !== this.axes) this.applyScene(scenery);
    const isPanning = stale.camera;
    const moved = isPanning || stale.cells;
    if (moved) this.follow();
    const rested = this.laidAt < this.cells.restsAt && now >= this.cells.restsAt;
    if (stale.cells || rested || (moved && this.region.stale)) this.lay(scenery, now, isPanning);
    const focus = this.paused || this.victory.shown ? null : this.focus;
    if (stale.frames) scenery.markings.layFrames(this.region, focus, this.paused ? {} : this.overlay);
    stale.frames = false;

    frame.set(this.placing);
    frame[FrameSlot.time] = wrapTime(clock);
    frame[FrameSlot.age] = Math.min(MAX_AGE, now - this.laidAt);
    frame[FrameSlot.gust] = gustAt(this.wind, clock);
    frame[FrameSlot.motion] = graphics.reducedMotion ? 0 : 1;
    if (this.gap) this.parallax.advance(seconds, camera, this.cells, frame);
    this.nightLight.advance(seconds, frame);
    this.pointer.advance(seconds, this.cells, focus, graphics.battery, frame);
    this.daylight.advance(seconds);
    scenery.backdrop.advance(seconds, this.paused || graphics.reducedMotion);
    this.effects.advance(now, seconds, frame);

    if (stale.wildlife) scenery.wildlife.gather(this.seed);
    stale.wildlife = false;
    scenery.quads.clear();
    scenery.particles.advance(seconds, scenery.quads);
    scenery.wildlife.advance(graphics.battery ? 0 : seconds);
    if (scenery.wildlife.changed) scenery.wildlifeLayer.lay(scenery.wildlife);
    frame[FrameSlot.life] = scenery.wildlife.since;
  }

  /** Draws into a texture, or on the screen. */
  draw(target: TextureSource | null, withBackdrop = true): void {
    const { renderer, scenery, uniforms, camera } = this;
    if (!scenery) return;
    // A texture's first row is at the bottom of clip space, and the screen's at the top.
    const flip = target ? 1 : -1;
    const ratio = Math.fround((target ?? renderer.canvas).width / camera.width);
    if (uniforms.scene[SceneSlot.screen + 2] !== flip || uniforms.scene[SceneSlot.screen + 3] !== ratio) {
      uniforms.set(SceneSlot.screen + 2, [flip, ratio]);
    }
    if (this.gap && withBackdrop) scenery.backdrop.relight(renderer);
    if (scenery.ground.hasFloor || this.hasDrawn)
      scenery.textures.bakeFloor(renderer, scenery.ground.hasFloor);
    if (!this.isFirstFrame || target) scenery.textures.bakeClouds(renderer);
    this.isFirstFrame = false;
    this.victory.shown?.refresh(renderer);
    drawInto(renderer, target);
    // Not before the first picture, which should come as soon as it can.
    if (this.hasDrawn && !this.isWarm) this.isWarm = scenery.warm(renderer);
    this.hasDrawn = true;
    scenery.draw(renderer, this.gap, target === null, withBackdrop, this.victory.shown);
    if (target === null) this.victory.expect();
  }

  private askForLand({ backdrop }: Scenery): void {
    backdrop.ask(this.camera.width, this.camera.height, () => this.onChange?.());
  }

  private follow(): void {
    const { camera, placing } = this;
    placing[FrameSlot.originX] = camera.originX;
    placing[FrameSlot.originY] = camera.originY;
    placing[FrameSlot.tileWidth] = camera.tileWidth;
    this.gap = this.region.gapAround(this.cells.growth ?? this.cells);
    this.stale.camera = false;
  }

  private applyScene(scenery: Scenery): void {
    const { uniforms, camera, cells, wind, seed } = this;
    const axes = (this.axes = camera.axes);
    const { hours, shade, stamps } = scenery.textures.terrain;
    uniforms.set(SceneSlot.screen, [camera.width, camera.height]);
    uniforms.set(SceneSlot.axes, [axes.xx, axes.xy, axes.yx, axes.yy]);
    uniforms.set(SceneSlot.field, [
      cells.width,
      cells.height,
      Number(axes === AXES.overhead),
      axes.markScale,
    ]);
    uniforms.set(SceneSlot.wind, [
      Math.cos(wind.angle),
      Math.sin(wind.angle),
      wind.strength,
      (seed % 997) / 997,
    ]);
    uniforms.set(SceneSlot.sun + 2, [Number(stamps.fringe !== undefined)]);
    uniforms.set(SceneSlot.shade, rgba(shade));
    this.daylight.setScene(hours, axes, this.nightLight.night);
    this.askForLand(scenery);
    scenery.backdrop.clouds.lay(seed);
    this.stale.scene = false;
    this.stale.cells = true;
  }

  private lay(scenery: Scenery, now: number, isPanning: boolean): void {
    const { region, stale } = this;
    const { decorShare } = this;
    region.follow(isPanning);
    scenery.setBest(this.isBest);
    scenery.ground.lay(region, now, decorShare, this.isBest);
    scenery.props.lay(region, now, this.seed, decorShare, this.isBest);
    scenery.props.layWeather(
      this.seed,
      decorShare * (this.graphics.reducedMotion ? 0.3 : 1),
      this.nightLight.night,
    );
    if (this.victory.playing && region.tileWidth < LEAST_LETTERED) scenery.markings.glyphs.clear();
    else scenery.markings.layGlyphs(region, now, this.overlay, this.graphics.quietDigits);
    if (this.victory.view) this.victory.shown?.lay(this.victory.view, this.seed, region, decorShare);
    this.laidAt = now;
    stale.cells = false;
    stale.frames = true;
  }
}

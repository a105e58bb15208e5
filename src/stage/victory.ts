import type { WebGLRenderer } from 'pixi.js';
import type { GameEvent } from '../core/events';
import { columnOf, rowOf } from '../core/grid';
import type { View } from '../core/view';
import { loadPlace } from '../terrains/load-place';
import type { PlaceScene } from './place/scene';
import type { Axes } from './projection';
import { Job, type Steps, takeSteps } from './steps';
import type { TerrainTextures } from './terrain-textures';
import { FrameSlot } from './uniform-slots';
import type { Uniforms } from './uniforms';

/** In seconds: the wait while the camera draws back, the wave's longest run, and the rising that follows it. */
const WAIT = 0.45;
const CROSSING = 2.2;
const RISING = 1.6;
/** The place is planned for so many ms in each frame. After so many seconds, the rest is done at once. */
const PLANNING = { frameMs: 2, seconds: 1.5 };
const LONG_OVER = 99;
const STILL = { x: 0, y: 0, pace: 0 };

/** Calls back when the start is well over, unless it is `urgent`. Tests put their own in its place. */
export const idle = {
  wait(run: () => unknown, urgent: boolean): void {
    setTimeout(run, urgent ? 0 : 3000);
  },
};

/** A won view, the wave that turns its field into a place, and the fetching and preparing of that place. */
export class Victory {
  view: View | null = null;
  /** Null until the terrain's place is ready, and for a terrain that has none. */
  private scene: PlaceScene | null = null;
  private job: Job<PlaceScene> | null = null;
  private loading: Promise<void> | null = null;
  private textures: TerrainTextures | null = null;
  private isAsked = false;
  /** Where it starts, its seconds for each cell, how long it lasts, and when it began: null until it can. */
  private wave: { x: number; y: number; pace: number; seconds: number; start: number | null } | null = null;
  /** The steps that the wave waits for, and when they began. */
  private planning: { steps: Steps; since: number } | null = null;

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly uniforms: Uniforms,
    private readonly onReady: () => void,
  ) {}

  /** The place, if it is to be drawn. */
  get shown(): PlaceScene | null {
    return this.wave?.start === null ? null : this.view && this.scene;
  }

  get playing(): boolean {
    return this.view !== null && this.scene !== null && this.wave !== null;
  }

  /** Whether the place has taken over the whole field. */
  get whole(): boolean {
    return this.shown !== null && this.wave === null;
  }

  /** Drops the place of the last terrain. */
  setTextures(textures: TerrainTextures | null): void {
    this.job?.cancel();
    this.job?.product.destroy();
    this.scene = this.job = this.loading = this.planning = null;
    this.isAsked = false;
    this.textures = textures;
  }

  /** With `continues`, the view follows the last one in the same scene. */
  show(view: View, events: readonly GameEvent[], continues: boolean): void {
    this.view = view.phase === 'won' ? view : null;
    if (!this.view || !continues) this.wave = this.planning = null;
    if (!this.view || !events.some(({ type }) => type === 'won')) return;
    const last = events.find((event) => event.type === 'opened')?.origin;
    const x = last === undefined ? view.width / 2 : columnOf(view, last) + 0.5;
    const y = last === undefined ? view.height / 2 : rowOf(view, last) + 0.5;
    const reach = Math.hypot(Math.max(x, view.width - x), Math.max(y, view.height - y));
    const pace = Math.min(0.16, CROSSING / reach);
    this.wave = { x, y, pace, seconds: reach * pace + RISING, start: null };
    this.planning = null;
  }

  /** Call it in each frame, before `advance`. Planning a large island in one would stall the first fireworks. */
  plan(now: number, seed: number, axes: Axes): void {
    const { wave, scene, view } = this;
    if (wave?.start !== null || !scene || !view) return;
    // The move's own frame has enough to do.
    if (!this.planning) return void (this.planning = { steps: scene.plan(view, seed, axes), since: now });
    const { steps, since } = this.planning;
    const isLate = now > since + PLANNING.seconds;
    if (!takeSteps(steps, isLate ? Infinity : PLANNING.frameMs)) return;
    wave.start = Math.max(since + WAIT, Math.min(now, since + PLANNING.seconds));
    this.planning = null;
    this.onReady();
  }

  advance(now: number, atOnce: boolean, frame: Float32Array): void {
    const age = now - (this.wave?.start ?? now);
    if (atOnce || age > (this.wave?.seconds ?? 0)) this.wave = null;
    const { x, y, pace } = this.wave ?? STILL;
    this.shown?.followWave(x, y, this.wave ? age / pace : Infinity);
    frame[FrameSlot.waveX] = x;
    frame[FrameSlot.waveY] = y;
    frame[FrameSlot.waveAge] = this.whole ? LONG_OVER : age;
    frame[FrameSlot.wavePace] = pace;
  }

  /** After each frame on the screen: gets the place ready in idle time, or at once if it is already wanted. */
  expect(): void {
    if (this.loading || (this.isAsked && !this.view)) return;
    this.isAsked = true;
    const { textures } = this;
    idle.wait(() => (this.textures === textures ? this.load() : undefined), this.view !== null);
  }

  /** Resolves when the place is ready. If it cannot be had, the plain field stays until the next terrain. */
  load(): Promise<void> {
    this.loading ??= this.prepare(this.textures).catch((error) => console.warn(error));
    return this.loading;
  }

  private async prepare(textures: TerrainTextures | null): Promise<void> {
    const id = textures?.terrain.landscape?.id;
    if (!textures || id === undefined) return;
    const [{ PlaceScene }, place] = await Promise.all([import('./place/scene'), loadPlace(id)]);
    const isWanted = () => this.textures === textures && !this.renderer.gl.isContextLost();
    if (!isWanted()) return;
    const scene = new PlaceScene(place, this.uniforms, textures);
    this.job = new Job(scene, scene.prepare(this.renderer));
    await this.job.run();
    while (isWanted() && !scene.warm(this.renderer)) await new Promise((resolve) => setTimeout(resolve, 30));
    if (!isWanted()) return;
    this.scene = scene;
    // For profiles and tests, as nothing on the page shows it.
    performance.mark(`place ready: ${id}`);
    if (this.view) this.onReady();
  }
}

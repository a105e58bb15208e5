import type { GameEvent } from '../core/events';
import { columnOf, rowOf } from '../core/grid';
import type { GraphicsOptions } from '../core/surface';
import type { View } from '../core/view';
import { between } from '../terrains/paint/pen';
import type { BurstName } from './bursts';
import type { FieldCamera } from './camera';
import { type Cells, chainDelays, plantingDelay, waveDelay } from './cells';
import type { Particles } from './particles';
import { LIFT, pictureX, pictureY } from './projection';
import { ScreenEffects } from './screen-effects';

const FIREWORKS = [0xff4d6a, 0xffc93c, 0x3cd8ff, 0xb46cff, 0x58f078, 0xff8a2a];
const GOLD = 0xffd66a;

/** Turns events into passing effects. None of them holds anything up, and a new scene ends them all. */
export class Effects {
  readonly screenEffects = new ScreenEffects();
  particles: Particles | null = null;
  /** The share of particles that is thrown. */
  decorShare = 1;
  private scheduled: { at: number; run: () => void }[] = [];

  constructor(
    private readonly cells: Cells,
    private readonly camera: FieldCamera,
    public graphics: GraphicsOptions,
    private readonly onBlast: (x: number, y: number) => void,
  ) {}

  get playing(): boolean {
    return this.scheduled.length > 0 || this.screenEffects.playing || this.particles?.flying === true;
  }

  play(view: View, events: readonly GameEvent[], now: number): void {
    const after = (delay: number, run: () => void) => this.scheduled.push({ at: now + delay, run });
    for (const event of events) {
      if (event.type === 'opened') {
        const deepest = Math.max(...event.depths);
        const share = Math.min(1, 70 / event.cells.length);
        for (const [place, cell] of event.cells.entries()) {
          const depth = event.depths[place] ?? 0;
          after(waveDelay(depth, deepest), () => this.dig(cell, depth === 0 ? 1 : 0.25 * share, share));
        }
        if (event.cause === 'gift') after(0, () => this.sparkle(event.origin));
      } else if (event.type === 'marked')
        after(0.07, () => this.puff(event.cell, event.mark === 'flag' ? 1 : 0.4));
      else if (event.type === 'chorded') after(0, () => this.pulse(event.cell, 0xffffff));
      else if (event.type === 'refused') after(0, () => this.burst('shock', event.cell, 1, 0.3, 0xff5040));
      else if (event.type === 'lantern') after(0, () => this.sparkle(event.cell));
      else if (event.type === 'blast') after(0, () => this.blast(event.cell));
      else if (event.type === 'lost') {
        after(0, () => this.blast(event.cell));
        for (const [cell, delay] of chainDelays(view, event.cell, event.mines))
          after(delay, () => this.pop(cell));
      } else {
        for (const [place, cell] of event.planted.entries()) {
          after(plantingDelay(place, event.planted.length), () => this.puff(cell, 0.4));
        }
        after(0, () => this.screenEffects.celebrate());
        for (let rocket = 0; rocket < 11; rocket++) this.launch(rocket, after);
      }
    }
    this.scheduled.sort((a, b) => b.at - a.at);
  }

  advance(now: number, seconds: number, frame: Float32Array): void {
    const { scheduled } = this;
    for (let effect = scheduled.at(-1); effect && effect.at <= now; effect = scheduled.at(-1)) {
      scheduled.pop();
      // What fell due long ago, while the page was hidden, is over.
      if (now - effect.at < 1.5) effect.run();
    }
    this.screenEffects.advance(seconds, this.graphics, frame);
  }

  clear(): void {
    this.scheduled = [];
    this.screenEffects.clear();
    this.particles?.clear();
  }

  private dig(cell: number, clods: number, dust: number): void {
    this.burst('clods', cell, 9 * clods);
    this.burst('dust', cell, 1.5 * dust + 2 * clods);
  }

  private puff(cell: number, strength: number): void {
    this.burst('dust', cell, 5 * strength, 0.55);
    this.burst('clods', cell, 4 * strength, 0.6);
  }

  private pulse(cell: number, tint: number): void {
    this.screenEffects.ring(columnOf(this.cells, cell) + 0.5, rowOf(this.cells, cell) + 0.5, 0.25);
    this.burst('shock', cell, 1, 0.7, tint);
  }

  private sparkle(cell: number): void {
    this.pulse(cell, GOLD);
    this.burst('glitter', cell, 18, 0.7, GOLD);
  }

  private blast(cell: number): void {
    const { axes, tileWidth } = this.camera;
    const [x, y] = [columnOf(this.cells, cell) + 0.5, rowOf(this.cells, cell) + 0.5];
    // On a fitted field it would otherwise be a speck.
    const size = Math.max(1.3, 90 / tileWidth) ** 0.8;
    this.screenEffects.blast(x, y);
    this.onBlast(pictureX(axes, x, y), pictureY(axes, x, y));
    this.burst('smoke', cell, 11, size);
    this.burst('dirt', cell, 46, size);
    this.burst('dust', cell, 5, size * 1.4);
    if (this.graphics.reducedMotion) return;
    this.burst('shock', cell, 1, size * 1.2, 0xffd8a0);
    this.burst('fire', cell, 15, size);
    this.burst('sparks', cell, 44, size);
    this.burst('flare', cell, 1, size, 0xffe0a0);
  }

  private pop(cell: number): void {
    this.burst('smoke', cell, 1.5, 0.6);
    this.burst('clods', cell, 6, 1.2);
    if (this.graphics.reducedMotion) return;
    this.burst('fire', cell, 4, 0.6);
    this.burst('sparks', cell, 5, 0.6);
  }

  /** A rocket is placed on the screen, so that it is seen wherever the camera is. */
  private launch(rocket: number, after: (delay: number, run: () => void) => void): void {
    // Left and right by turns, where there is most sky.
    const across = 0.5 + (rocket % 2 ? 1 : -1) * (0.2 + 0.2 * ((rocket * 0.618) % 1));
    const top = between(Math.random, 0.14, 0.32);
    const tint = FIREWORKS[rocket % FIREWORKS.length];
    // Under three a second.
    const start = rocket * 0.36;
    for (let step = 0; step < 14; step++) {
      const left = (1 - step / 14) ** 1.6;
      after(start + step * 0.03, () =>
        this.inSky('trail', across + (0.5 - across) * 0.3 * left, top + 0.4 * left, 1, GOLD),
      );
    }
    after(start + 0.42, () => {
      this.inSky('shell', across, top, 110, tint);
      this.inSky('glitter', across, top, 22, rocket % 2 ? GOLD : 0xffffff);
      if (!this.graphics.reducedMotion) this.inSky('flare', across, top, 1, tint);
    });
  }

  private inSky(name: BurstName, across: number, down: number, count: number, tint?: number): void {
    const { originX, originY, tileWidth, width, height } = this.camera;
    const [x, y] = [(across * width - originX) / tileWidth, (down * height - originY) / tileWidth];
    this.particles?.burst(name, x, y, this.thinned(count), Math.sqrt(width * height) / 9 / tileWidth, tint);
  }

  private burst(name: BurstName, cell: number, count: number, size = 1, tint?: number): void {
    const { axes, originX, originY, tileWidth, width, height } = this.camera;
    const [column, row] = [columnOf(this.cells, cell) + 0.5, rowOf(this.cells, cell) + 0.5];
    const [x, y] = [pictureX(axes, column, row), pictureY(axes, column, row) - LIFT / 2];
    const isOut = (origin: number, place: number, span: number) =>
      Math.abs(origin + place * tileWidth - span / 2) > span / 2 + tileWidth;
    if (isOut(originX, x, width) || isOut(originY, y, height)) return;
    this.particles?.burst(name, x, y, this.thinned(count), size * Math.sqrt(axes.markScale), tint);
  }

  /** Fewer at a lower quality, but a single ring or flare always shows. */
  private thinned(count: number): number {
    const share = this.decorShare * (this.graphics.reducedMotion ? 0.5 : 1);
    return count === 1 ? 1 : count * (0.2 + 0.8 * share);
  }
}

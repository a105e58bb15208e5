import { clamp } from '../../../core/clamp';
import { at } from '../../../terrains/paint/pen';
import type { Pen } from '../../../terrains/terrain';
import { drawActor, drawBar, drawChange, drawShadow, type Posed } from './actor-drawing';
import { type BakedFigure, bakeFigure } from './bake';
import { BLOW_SECONDS, stanceOf } from './beats';
import { type Actor, isFight, SUBJECT } from './cast';
import { figureOf } from './figures';
import type { Light } from './light';
import type { Staging } from './staging';

export interface Viewing {
  light: Light;
  /** Pixels to a hundredth of a tile. */
  detail: number;
  /** Figures do not idle, for less motion or to spare the battery. */
  isStill: boolean;
  /** Nor do they lunge, flash or glide. */
  isCalm: boolean;
  /** The outline of the ground, off which no shadow falls. */
  ground: string;
}

/** What the canvas covers, in hundredths of a tile from the island's middle. */
export const CANVAS = { left: -260, top: -250, width: 520, height: 380 };
const CHANGE_SECONDS = 0.35;

interface Placed extends Posed {
  x: number;
  y: number;
  scale: number;
  alpha: number;
}

/** Draws a staging at any moment. Figures that two scenes share step across, and the rest fade. */
export class ScenePainter {
  private staging: Staging = { terrain: '', cast: [], beats: [] };
  private last = this.staging;
  private since = 0;
  /** By actor, each with all that it was painted from. */
  private readonly baked = new Map<string, BakedFigure & { recipe: string }>();

  constructor(private readonly pen: Pen) {}

  show(staging: Staging, now: number): void {
    if (staging !== this.staging) [this.last, this.staging, this.since] = [this.staging, staging, now];
  }

  /** True while more than idling is going on. */
  draw(now: number, viewing: Viewing): boolean {
    const { pen } = this;
    const { cast, beats } = this.staging;
    const { detail, isCalm } = viewing;
    const seconds = now - this.since;
    const hasBaked = this.bakeOne(viewing);
    const placed = this.place(seconds, isCalm).sort((a, b) => a.y - b.y);
    const each = (draw: (one: Placed) => void) =>
      placed.forEach((one) =>
        at(pen, one.x, one.y, one.scale, () => {
          pen.globalAlpha = one.alpha;
          draw(one);
        }),
      );
    pen.setTransform(detail, 0, 0, detail, -CANVAS.left * detail, -CANVAS.top * detail);
    pen.clearRect(CANVAS.left, CANVAS.top, CANVAS.width, CANVAS.height);
    pen.save();
    pen.clip(new Path2D(viewing.ground));
    each((one) => drawShadow(pen, one));
    pen.restore();
    each((one) => drawActor(pen, one, viewing.isStill ? 0 : now + one.actor.phase, viewing.light.lamps));
    if (isFight(cast)) each((one) => drawBar(pen, one));
    for (const { actor, by, start } of beats)
      each((one) => {
        if (!by || one.actor.key !== actor || (start < 0 && isCalm)) return;
        if (seconds >= start) drawChange(pen, one, by, isCalm ? BLOW_SECONDS : seconds - start);
      });
    return hasBaked || seconds < (beats.at(-1)?.end ?? 0) + BLOW_SECONDS;
  }

  /** One figure to a frame, so that a new scene does not hold up its cards. */
  private bakeOne({ light, detail }: Viewing): boolean {
    const { terrain, cast } = this.staging;
    return cast.some(({ key, figure, holds, facing, isGhost }) => {
      const baking = { terrain, light, detail: detail * 1.2, facing, isGhost };
      const recipe = JSON.stringify([baking, holds]);
      if (this.baked.get(key)?.recipe === recipe) return false;
      this.baked.set(key, { ...bakeFigure(figureOf(figure, holds), baking), recipe });
      return true;
    });
  }

  private place(seconds: number, isCalm: boolean): Placed[] {
    const { staging, last } = this;
    const arrived = isCalm ? 1 : 1 - (1 - clamp(seconds / CHANGE_SECONDS, 0, 1)) ** 2;
    const find = ({ cast }: Staging, key: string) => cast.find((actor) => actor.key === key);
    return [...this.baked].flatMap(([key, baked]) => {
      const [from, to] = [find(last, key), find(staging, key)];
      const actor = to ?? (arrived < 1 && from);
      if (!actor) {
        this.baked.delete(key);
        return [];
      }
      const stance = stanceOf(actor, to ? staging : last, to ? seconds : Infinity, isCalm);
      const between = (of: keyof Actor & keyof Placed) =>
        actor[of] * arrived + (from ?? actor)[of] * (1 - arrived);
      const y = between('y');
      // Nothing is so tall that the camera would cut it off.
      const scale = Math.min(between('scale'), (y - SUBJECT.top * 100) / baked.height);
      const alpha = to ? (from ? 1 : arrived) : 1 - arrived;
      return { actor, stance, baked, x: between('x') + stance.x, y, scale, alpha };
    });
  }
}

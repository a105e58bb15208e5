import { clamp } from '../../../core/clamp';
import { fill, haze, stroke } from '../../../terrains/paint/pen';
import type { Pen } from '../../../terrains/terrain';
import { packNumber } from '../screens/pack-text';
import { type BakedFigure, bakeFigure, drawPart, REACH } from './bake';
import { type Beat, BLOW_SECONDS, IMPACT, type Stance, stanceOf } from './beats';
import type { Actor } from './cast';
import { FIGURES } from './figures';
import { GOLD, GREEN, INK, RED, WHITE } from './figures/colours';
import type { Light } from './light';

/** What the island shows: a node's figures, and for a while what a step did to them. */
export interface Staging {
  terrain: string;
  cast: readonly Actor[];
  beats: readonly Beat[];
}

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
export const CANVAS = { left: -260, top: -290, width: 520, height: 430 };
const CHANGE_SECONDS = 0.3;
const NUMBER_SECONDS = 0.9;
const SPARK = 'M0-34 7-12 28-22 15-2 36 8 12 11 14 33-2 15-20 28-14 6-36-4-12-10Z';

interface Placed {
  actor: Actor;
  stance: Stance;
  baked: BakedFigure;
  x: number;
  y: number;
  scale: number;
  alpha: number;
}

/** Draws a staging at any moment. Figures that two scenes share step across, and the rest fade. */
export class ScenePainter {
  private last: Staging | null = null;
  private since = 0;
  private readonly baked = new Map<string, BakedFigure>();

  constructor(
    private readonly pen: Pen,
    private staging: Staging,
  ) {}

  show(staging: Staging, now: number): void {
    if (staging === this.staging) return;
    [this.last, this.staging, this.since] = [this.staging, staging, now];
  }

  /** True while more than idling is going on. */
  draw(now: number, viewing: Viewing): boolean {
    const { pen, staging } = this;
    const seconds = now - this.since;
    const placed = this.place(seconds, viewing).sort((a, b) => a.y - b.y);
    const { detail, light } = viewing;
    pen.setTransform(detail, 0, 0, detail, -CANVAS.left * detail, -CANVAS.top * detail);
    pen.clearRect(CANVAS.left, CANVAS.top, CANVAS.width, CANVAS.height);
    const each = (draw: (one: Placed) => void) =>
      placed.forEach((one) => {
        pen.save();
        pen.translate(one.x, one.y);
        pen.scale(one.scale, one.scale);
        pen.globalAlpha = one.alpha;
        draw(one);
        pen.restore();
      });
    pen.save();
    pen.clip(new Path2D(viewing.ground));
    each((one) => one.actor.isGhost || drawShadow(pen, one, light));
    pen.restore();
    each((one) =>
      drawActor(
        pen,
        one,
        viewing.isStill ? 0 : now + one.actor.key.length * 0.77 + Number(one.actor.key.at(-1)) * 1.3,
        light,
      ),
    );
    if (staging.cast.filter(({ health }) => health).length > 1) each((one) => drawBar(pen, one));
    each((one) => {
      for (const beat of staging.beats)
        if (beat.actor === one.actor && beat.by)
          drawChange(pen, one, beat.by, seconds - beat.start, viewing.isCalm);
    });
    return seconds < (staging.beats.at(-1)?.end ?? 0) + CHANGE_SECONDS;
  }

  private place(seconds: number, viewing: Viewing): Placed[] {
    const { staging, last } = this;
    const arrived = viewing.isCalm || !last ? 1 : 1 - (1 - clamp(seconds / CHANGE_SECONDS, 0, 1)) ** 2;
    const used = new Set<string>();
    const placeOne = (
      actor: Actor,
      from: Actor,
      { terrain, beats }: Staging,
      time: number,
      alpha: number,
    ) => {
      const { figure, facing, isGhost } = actor;
      const baking = { terrain, light: viewing.light.color, detail: viewing.detail * 1.2, facing, isGhost };
      const key = figure + JSON.stringify(baking);
      const baked = this.baked.get(key) ?? bakeFigure(FIGURES[figure], baking);
      this.baked.set(key, baked);
      used.add(key);
      const stance = stanceOf(actor, beats, time, viewing.isCalm);
      const between = (of: 'x' | 'y' | 'scale') => from[of] + (actor[of] - from[of]) * arrived;
      return {
        actor,
        stance,
        baked,
        x: between('x') + stance.x,
        y: between('y'),
        scale: between('scale'),
        alpha,
      };
    };
    const sameIn = (other: Staging | null, { key }: Actor) => other?.cast.find((actor) => actor.key === key);
    const present = staging.cast.map((actor) => {
      const from = sameIn(last, actor);
      return placeOne(
        actor,
        from ?? { ...actor, scale: actor.scale * 0.8 },
        staging,
        seconds,
        from ? 1 : arrived,
      );
    });
    const leaving =
      last && arrived < 1
        ? last.cast
            .filter((actor) => !sameIn(staging, actor))
            .map((actor) => placeOne(actor, actor, last, Infinity, 1 - arrived))
        : [];
    for (const key of this.baked.keys()) if (!used.has(key)) this.baked.delete(key);
    return [...leaving, ...present];
  }
}

function drawShadow(pen: Pen, { actor, baked, stance }: Placed, { shadow: [x, y] }: Light): void {
  const { width } = FIGURES[actor.figure];
  haze(pen, 0, 0, width * 0.55, width * 0.22, '#14103880');
  pen.globalAlpha *= 0.3 * (1 - stance.fallen);
  pen.transform(1, 0, -x, -y, 0, 0);
  pen.drawImage(baked.shadow, ...REACH);
}

function drawActor(pen: Pen, { actor, baked, stance }: Placed, seconds: number, { lamps }: Light): void {
  const { action, hurt, fallen } = stance;
  const moment = { seconds, action, hurt: hurt + fallen, lamps };
  pen.translate(actor.facing * 56 * fallen, stance.y - 18 * fallen);
  pen.rotate(-actor.facing * (0.2 * hurt + 1.5 * fallen));
  if (actor.isGhost) {
    pen.globalAlpha *= 0.75 + 0.1 * Math.sin(seconds * 5);
    pen.transform(1, 0, 0.03 * Math.sin(seconds * 2), 1, 0, 0);
  }
  drawPart(pen, baked.root, moment, actor.facing);
  if (hurt === 0) return;
  pen.globalCompositeOperation = 'lighter';
  pen.globalAlpha *= hurt * hurt;
  drawPart(pen, baked.root, moment, actor.facing, false);
}

function drawBar(pen: Pen, { actor: { health }, stance }: Placed): void {
  if (!health?.max) return;
  const share = clamp(stance.health / health.max, 0, 1);
  stroke(pen, 'M-30 20h60', INK, 12);
  if (share > 0) stroke(pen, `M-30 20h${60 * share}`, share > 0.5 ? GREEN : share > 0.25 ? GOLD : RED, 7);
}

/** A spark where a blow lands, and the number that rises from it. */
function drawChange(pen: Pen, { actor, baked }: Placed, by: number, seconds: number, isCalm: boolean): void {
  const age = isCalm ? 0.3 : (seconds - BLOW_SECONDS * IMPACT) / NUMBER_SECONDS;
  if (seconds < 0 || age < 0 || age > 1) return;
  if (by < 0 && age < 0.2) {
    pen.save();
    pen.translate(actor.facing * 28, -62);
    pen.scale(0.6 + age * 3, 0.6 + age * 3);
    stroke(pen, SPARK, GOLD, 5);
    fill(pen, SPARK, WHITE);
    pen.restore();
  }
  const text = (by < 0 ? '−' : '+') + packNumber(Math.abs(by));
  const y = 16 - Math.min(baked.height, 135) - 30 * Math.sqrt(age);
  pen.globalAlpha *= Math.min(1, (1 - age) * 4);
  pen.font = `800 36px ${getComputedStyle(pen.canvas).fontFamily}`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 8;
  pen.strokeStyle = INK;
  pen.strokeText(text, 0, y);
  pen.fillStyle = by < 0 ? GOLD : GREEN;
  pen.fillText(text, 0, y);
}

// What is drawn for each actor. The pen's origin is at its feet.
import { clamp } from '../../../core/clamp';
import { at, fill, stroke } from '../../../terrains/paint/pen';
import type { Pen } from '../../../terrains/terrain';
import { packNumber } from '../screens/pack-text';
import { type BakedFigure, drawPart, SHADOW } from './bake';
import { IMPACT_SECONDS, type Stance } from './beats';
import type { Actor } from './cast';
import { GOLD, GREEN, INK, RED, WHITE } from './figures/colours';

const NUMBER_SECONDS = 0.8;
const SPARK = 'M0-34 7-12 28-22 15-2 36 8 12 11 14 33-2 15-20 28-14 6-36-4-12-10Z';

export interface Posed {
  actor: Actor;
  stance: Stance;
  baked: BakedFigure;
}

export function drawShadow(pen: Pen, { actor, baked, stance }: Posed): void {
  pen.globalAlpha *= 1 - 0.6 * stance.fallen;
  if (!actor.isGhost) pen.drawImage(baked.shadow, ...SHADOW);
}

export function drawActor(pen: Pen, { actor, baked, stance }: Posed, seconds: number, lamps: number): void {
  const { action, hurt, fallen } = stance;
  const moment = { seconds, action, hurt: hurt + fallen, lamps };
  // Its feet slip from under it, so that it lies where it stood.
  pen.translate(actor.facing * baked.height * 0.6 * fallen, stance.y - 22 * fallen);
  pen.rotate(-actor.facing * (0.2 * hurt + 1.5 * fallen));
  if (actor.isGhost) {
    pen.globalAlpha *= 0.82 + 0.1 * Math.sin(seconds * 5);
    pen.transform(1, 0, 0.03 * Math.sin(seconds * 2), 1, 0, 0);
  }
  drawPart(pen, baked.root, moment, actor.facing);
  if (hurt === 0) return;
  pen.globalCompositeOperation = 'lighter';
  pen.globalAlpha *= 0.5 * hurt * hurt;
  drawPart(pen, baked.root, moment, actor.facing, false);
}

export function drawBar(pen: Pen, { actor: { health }, stance }: Posed): void {
  if (!health?.max) return;
  const bar = (value: number, color: string, width: number) =>
    value > 0 && stroke(pen, `M-30 18h${60 * clamp(value / (health.max ?? 1), 0, 1)}`, color, width);
  const share = stance.health / health.max;
  bar(health.max, WHITE, 14);
  bar(health.max, INK, 11);
  bar(stance.health, share > 0.5 ? GREEN : share > 0.25 ? GOLD : RED, 7);
}

/** A spark where a blow lands, and the number that rises from it. `seconds` are from the beat's start. */
export function drawChange(pen: Pen, { actor, baked }: Posed, by: number, seconds: number): void {
  const age = (seconds - IMPACT_SECONDS) / NUMBER_SECONDS;
  if (age < 0 || age > 1) return;
  if (by < 0 && age < 0.24)
    at(pen, actor.facing * 30, -56, Math.sin(0.8 + age * 9), () => {
      stroke(pen, SPARK, GOLD, 6);
      fill(pen, SPARK, WHITE);
    });
  const text = (by < 0 ? '−' : '+') + packNumber(Math.abs(by));
  const y = 24 - Math.min(baked.height, 135) - 30 * Math.sqrt(age);
  pen.globalAlpha *= Math.min(1, (1 - age) * 4);
  pen.font = `800 40px ${getComputedStyle(pen.canvas).fontFamily}`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 9;
  pen.strokeStyle = by < 0 && actor.facing > 0 ? RED : INK;
  pen.strokeText(text, 0, y);
  pen.fillStyle = by > 0 ? GREEN : actor.facing > 0 ? WHITE : GOLD;
  pen.fillText(text, 0, y);
}

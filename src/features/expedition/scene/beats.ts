// What a step of the run looks like in the scene that it leaves.
import { clamp } from '../../../core/clamp';
import type { Gain } from '../../../packs/run';
import type { FigureId } from '../../../packs/scene';
import type { Actor } from './cast';

/** One thing that happens to an actor. Beats play one after another. */
export interface Beat {
  /** Its key. */
  actor: string;
  /** The change of its health, and what is left. With no change it only does its own action. */
  by: number;
  left: number;
  striker?: string | undefined;
  /** In seconds from the step. */
  start: number;
  end: number;
}

export const BLOW_SECONDS = 0.6;
/** The share of a blow after which it lands. */
const IMPACT = 0.4;
export const IMPACT_SECONDS = IMPACT * BLOW_SECONDS;
const ACTION_SECONDS = 0.8;
const FALL_SECONDS = 0.4;
/** Chance may go round many times in one step, and the scene must not lag far behind the story. */
const MOST_BEATS = 6;

const isBeaten = ({ by, left }: Pick<Beat, 'by' | 'left'>): boolean => by < 0 && left <= 0;

export function beatsOf(cast: readonly Actor[], animate: FigureId | null, gains: readonly Gain[]): Beat[] {
  const beats: Beat[] = [];
  const add = (beat: Omit<Beat, 'start' | 'end'>, seconds: number) => {
    const start = beats.at(-1)?.end ?? 0;
    if (beats.length < MOST_BEATS) beats.push({ ...beat, start, end: start + seconds });
  };
  const animated = cast.find(({ figure }) => figure === animate);
  if (animated) add({ actor: animated.key, by: 0, left: animated.health?.value ?? 0 }, ACTION_SECONDS);
  for (const [variable, by, left] of gains) {
    const actor = cast.find(({ health }) => health?.variable === variable);
    if (!actor || by === 0) continue;
    const [striker] = cast
      .filter(({ health }) => by < 0 && health && health.variable !== variable)
      .sort((a, b) => Math.abs(a.x - actor.x) - Math.abs(b.x - actor.x));
    add(
      { actor: actor.key, by, left, striker: striker?.key },
      BLOW_SECONDS + (isBeaten({ by, left }) ? FALL_SECONDS : 0),
    );
  }
  return beats;
}

/** The blows that had not landed when the next step was taken. They land as it begins, so a quick player misses none. */
export const landingAtOnce = (beats: readonly Beat[], seconds: number): Beat[] =>
  beats
    .filter(({ by, start }) => by && start + IMPACT_SECONDS > seconds)
    .map((beat) => ({ ...beat, striker: undefined, start: -IMPACT_SECONDS, end: 0 }));

/** How an actor stands at a moment. All but `x`, `y` and `health` are from 0 to 1. */
export interface Stance {
  x: number;
  y: number;
  action: number;
  hurt: number;
  fallen: number;
  health: number;
}

/** With `isCalm` nothing travels: there is only what a beat leaves behind. */
export function stanceOf(
  actor: Actor,
  { cast, beats }: { cast: readonly Actor[]; beats: readonly Beat[] },
  seconds: number,
  isCalm: boolean,
): Stance {
  const stance = { x: 0, y: 0, action: 0, hurt: 0, fallen: 0, health: actor.health?.value ?? 0 };
  for (const beat of beats.filter(({ start }) => start <= seconds)) {
    const share = isCalm ? 9 : (seconds - beat.start) / BLOW_SECONDS;
    const after = (share - IMPACT) / (1 - IMPACT);
    const struck = cast.find(({ key }) => key === beat.actor);
    if (struck && beat.striker === actor.key && share < 1) {
      // A step back, a rush, and a slower way home.
      const rush = share / IMPACT;
      const reach = after < 0 ? rush * rush * (3 * rush - 2) : (1 - after) ** 2;
      const way = struck.x - actor.x;
      stance.x = reach * Math.sign(way) * Math.max(15, Math.abs(way) - 85 * actor.scale);
      stance.y = -14 * Math.sin(Math.PI * clamp(reach, 0, 1));
      stance.action = after < 0 ? rush * 0.7 : 0.7 + after * 0.3;
    }
    if (beat.actor !== actor.key) continue;
    if (beat.by === 0) stance.action = Math.min(1, (share * BLOW_SECONDS) / ACTION_SECONDS);
    if (beat.by >= 0 && share < 0.6) stance.y = -18 * Math.sin((Math.PI * share) / 0.6);
    if (after < 0) continue;
    stance.health = beat.left;
    stance.fallen = isBeaten(beat) ? Math.min(1, after) ** 2 : 0;
    if (beat.by < 0 && after < 1) {
      stance.hurt = 1 - after;
      stance.x = -actor.facing * 16 * Math.sin(Math.PI * Math.sqrt(after));
    }
  }
  return stance;
}

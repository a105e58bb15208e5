import { columnOf, rowOf } from '../core/grid';
import type { View } from '../core/view';
import { FrameSlot } from './uniform-slots';

/** Night, and the pool of light that glides after the player's clicks. */
export class NightLight {
  private readonly now = { night: 0, dusk: 0, x: 0, y: 0, reach: 0 };
  private readonly goal = { ...this.now };

  get night(): boolean {
    return this.goal.night === 1;
  }

  get moving(): boolean {
    const { now, goal } = this;
    if (!this.night) return false;
    const apart = Math.abs(now.x - goal.x) + Math.abs(now.y - goal.y) + Math.abs(now.reach - goal.reach);
    return apart + Math.abs(now.dusk - goal.dusk) > 0.01;
  }

  show(view: View, atOnce: boolean): void {
    const { goal, now } = this;
    const { light, phase, rules } = view;
    const lit = light !== null && phase === 'playing';
    goal.night = now.night = rules.sight === null ? 0 : 1;
    goal.dusk = lit ? 0 : phase === 'won' || phase === 'lost' ? 0.85 : 0.4;
    if (!this.night) goal.dusk = 0;
    goal.reach = lit ? Math.sqrt(rules.sight ?? 0) : 0;
    if (light !== null) {
      goal.x = columnOf(view, light) + 0.5;
      goal.y = rowOf(view, light) + 0.5;
    }
    if (atOnce || !this.night) Object.assign(now, goal);
    // A light that is only now lit opens where it is.
    else if (now.reach < 0.1) Object.assign(now, { x: goal.x, y: goal.y });
  }

  advance(seconds: number, frame: Float32Array): void {
    const { now, goal } = this;
    frame[FrameSlot.night] = now.night;
    frame[FrameSlot.dusk] = now.dusk;
    if (!this.night) return;
    const quick = 1 - Math.exp(-14 * seconds);
    now.x += (goal.x - now.x) * quick;
    now.y += (goal.y - now.y) * quick;
    now.reach += (goal.reach - now.reach) * quick;
    now.dusk += (goal.dusk - now.dusk) * (1 - Math.exp(-5 * seconds));
    frame[FrameSlot.lightX] = now.x;
    frame[FrameSlot.lightY] = now.y;
    frame[FrameSlot.lightReach] = now.reach;
  }
}

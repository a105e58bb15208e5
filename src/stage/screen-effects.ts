import type { GraphicsOptions } from '../core/surface';
import { FrameSlot } from './uniform-slots';

const OVER = 9;
/** The least time between two flashes, in seconds, however fast games are lost. */
const FLASH_GAP = 0.5;

/** How long a victory dims the sky for. */
const FIREWORKS = 6.5;

/** What happens to the whole picture: a blast's flash and shake, a ring through the ground, a victory's dusk. */
export class ScreenEffects {
  private readonly wave = { x: 0, y: 0, power: 0, age: OVER };
  private sinceBlast = OVER;
  private sinceFlash = OVER;
  private sinceVictory = OVER;
  private resting = true;
  private flashing = false;

  get playing(): boolean {
    return this.wave.age < 1.2 || this.sinceBlast < 1 || this.sinceVictory < FIREWORKS;
  }

  /** From a point of the field, with a power from 0 to 1. */
  ring(x: number, y: number, power: number): void {
    Object.assign(this.wave, { x, y, power, age: 0 });
    this.resting = false;
  }

  blast(x: number, y: number): void {
    this.ring(x, y, 1);
    this.sinceBlast = 0;
    if (this.sinceFlash < FLASH_GAP) return;
    this.sinceFlash = 0;
    this.flashing = true;
  }

  celebrate(): void {
    this.sinceVictory = 0;
    this.resting = false;
  }

  clear(): void {
    this.wave.age = this.sinceVictory = this.sinceBlast = OVER;
    this.flashing = false;
  }

  advance(seconds: number, graphics: GraphicsOptions, frame: Float32Array): void {
    if (this.resting) return;
    const { wave, sinceBlast } = this;
    this.resting = Math.min(wave.age, this.sinceFlash, this.sinceVictory) === OVER;
    const flash = this.flashing && !graphics.reducedMotion ? Math.max(0, 1 - this.sinceFlash / 0.45) ** 2 : 0;
    const shake =
      graphics.shake && !graphics.reducedMotion ? 13 * Math.max(0, 1 - sinceBlast / 0.65) ** 2 : 0;
    const dusk = Math.min(1, this.sinceVictory / 0.6, (FIREWORKS - this.sinceVictory) / 1.5);
    if (dusk > 0 && frame[FrameSlot.night] === 0) frame[FrameSlot.dusk] = dusk;
    frame[FrameSlot.flash] = flash;
    frame[FrameSlot.ringX] = wave.x;
    frame[FrameSlot.ringY] = wave.y;
    frame[FrameSlot.ringAge] = wave.age;
    frame[FrameSlot.ringPower] = wave.power;
    frame[FrameSlot.originX] = (frame[FrameSlot.originX] ?? 0) + shake * Math.sin(sinceBlast * 61);
    frame[FrameSlot.originY] = (frame[FrameSlot.originY] ?? 0) + shake * Math.cos(sinceBlast * 47);
    wave.age = Math.min(OVER, wave.age + seconds);
    this.sinceBlast = Math.min(OVER, sinceBlast + seconds);
    this.sinceVictory = Math.min(OVER, this.sinceVictory + seconds);
    this.sinceFlash = Math.min(OVER, this.sinceFlash + seconds);
  }
}

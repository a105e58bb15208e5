import { ease } from '../core/ease';
import { type Hour, SUNS } from '../core/hours';
import { rgba } from '../terrains/paint/pen';
import type { Palette, Palettes } from '../terrains/palette';
import { type Axes, fieldX, fieldY } from './projection';
import { SceneSlot } from './uniform-slots';
import type { Uniforms } from './uniforms';

type Sun = (typeof SUNS)[Hour];

/** Night mode's land is the terrain's dusk, darker still. Its field is lit by the player's light alone. */
const nightOf = ({ dusk, noon }: Palettes): Palette => ({
  sky: ['#05081a', '#0a1434', '#162650', '#2c3e6c'],
  sun: { at: [0.2, 0.42], color: '#000000', radius: 0 },
  glow: { color: '#34487c', reach: 0.1 },
  clouds: { lit: '#485c90', shaded: '#141c40', opacity: dusk.clouds.opacity },
  land: {
    ...dusk.land,
    sun: [dusk.land.sun[0] * 0.4, dusk.land.sun[1] * 0.55, dusk.land.sun[2] * 0.6],
    shade: [0.07, 0.12, 0.28],
  },
  mist: { ...dusk.mist, color: '#1c2c58' },
  field: noon.field,
  stars: 1,
});

const rgb = (color: string) => rgba(color).slice(0, 3);

/** The length of `uHour`, after which `uSky` follows, and the places in it that script reads. */
const FIELD_LENGTH = 20;
const SHADOW_WAY = 12;
const SUN_SIDE = 14;
const SUN_X = FIELD_LENGTH + 7;
const SUN_Y = FIELD_LENGTH + 11;

/** In the order of shaders/lib/daylight.glsl, and then of sky-colors.glsl. */
function numbersOf(
  { sky, sun, glow, clouds, land, mist, field, stars = 0, heat = 0 }: Palette,
  hour: Sun,
): number[] {
  return [
    [...field.sun, hour.lamps],
    [...field.shade, hour.shadow],
    [...(field.gilding ?? [0, 0, 0]), hour.onDarks],
    [0, 0, hour.side, heat],
    [...rgb(sky[2]), 0],
    [...rgb(sky[0]), stars],
    [...rgb(sky[1]), sun.at[0]],
    [...rgb(sky[2]), sun.at[1]],
    [...rgb(sky[3]), glow.rays ?? 0],
    [...rgb(glow.color), glow.reach],
    [...rgb(sun.color), sun.radius / glow.reach],
    [...rgb(clouds.lit), clouds.opacity],
    [...rgb(clouds.shaded), land.sheen ?? 0],
    [...land.sun, land.wash ?? 0],
    [...land.shade, mist.banks],
    [...rgb(mist.color), mist.veil],
    [...hour.shares, 0],
  ].flat();
}

/** The hour's light on the field and behind it. A change of hour is a change of uniforms, and nothing else. */
export class Daylight {
  private hour: Hour = 'noon';
  private glide: { from: readonly number[]; seconds: number; gone: number } | null = null;
  private scene: { palettes: Palettes; axes: Axes; night: boolean } | null = null;
  private goal: readonly number[] = [];
  private numbers: number[] = [];

  constructor(private readonly uniforms: Uniforms) {}

  get moving(): boolean {
    return this.glide !== null;
  }

  /** Goes to an hour at once, or smoothly over some seconds. */
  setHour(hour: Hour, seconds = 0): void {
    this.hour = hour;
    this.glide = seconds > 0 && this.scene ? { from: this.numbers, seconds, gone: 0 } : null;
    this.aim();
  }

  setScene(palettes: Palettes, axes: Axes, night: boolean): void {
    this.scene = { palettes, axes, night };
    this.aim();
  }

  advance(seconds: number): void {
    const { glide } = this;
    if (!glide) return;
    glide.gone += seconds / glide.seconds;
    if (glide.gone >= 1) this.glide = null;
    this.send();
  }

  private aim(): void {
    if (!this.scene) return;
    const { palettes, night } = this.scene;
    // A look with one palette for every hour has no low sun and no lamps either.
    const hour = palettes[this.hour] === palettes.noon ? 'noon' : this.hour;
    this.goal = night
      ? numbersOf(nightOf(palettes), { ...SUNS.noon, lamps: 1 })
      : numbersOf(palettes[hour], SUNS[hour]);
    this.send();
  }

  private send(): void {
    const { glide, scene, uniforms } = this;
    if (!scene) return;
    const share = ease(glide?.gone ?? 1);
    const numbers = this.goal.map(
      (goal, place) => goal + ((glide?.from[place] ?? goal) - goal) * (1 - share),
    );
    const at = (place: number) => numbers[place] ?? 0;
    // The sun is behind the field, so shadows fall a little towards the viewer.
    const [x, y] = [fieldX(scene.axes, -at(SUN_SIDE), 0.3), fieldY(scene.axes, -at(SUN_SIDE), 0.3)];
    numbers.splice(SHADOW_WAY, 2, x / Math.hypot(x, y), y / Math.hypot(x, y));
    this.numbers = numbers;
    uniforms.setHour(numbers.slice(0, FIELD_LENGTH));
    uniforms.setSky(0, numbers.slice(FIELD_LENGTH));
    uniforms.set(SceneSlot.sun, [at(SUN_X), at(SUN_Y) * 0.44]);
  }
}

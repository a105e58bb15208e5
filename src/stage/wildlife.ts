import type { Size } from '../core/grid';
import { type Random, seededRandom } from '../core/random';
import { COMMON } from '../skins/paint/common';
import { between } from '../skins/paint/pen';
import type { Skin, Sprite } from '../skins/skin';
import type { FieldCamera } from './camera';
import { clamp, fieldX, fieldY, pictureX, pictureY } from './projection';
import type { Quad, Quads } from './quads';

/** One axis of a cubic Bézier curve. */
type Curve = [number, number, number, number];

const valueAt = (curve: Curve, t: number) =>
  (1 - t) ** 3 * curve[0] + 3 * t * (1 - t) * ((1 - t) * curve[1] + t * curve[2]) + t ** 3 * curve[3];

export interface Creature {
  sprite: Sprite;
  /** Its path in the picture, how far along it it is, and the seconds that the whole path takes. */
  pathX: Curve;
  pathY: Curve;
  progress: number;
  duration: number;
  x: number;
  y: number;
  age: number;
}

/** Tile widths a second, at ease and in flight from a blast. */
const PACE = 0.75;
const PANIC = 7;

/** One to three butterflies, or what the terrain has instead, wandering over the part of the field in view. */
export class Wildlife {
  creatures: Creature[] = [];
  private random: Random = seededRandom(0);
  private readonly quad: Quad = {
    sprite: COMMON.puff,
    x: 0,
    y: 0,
    scaleX: 1,
    scaleY: 1,
    rotation: 0,
    tint: 0,
    alpha: 1,
  };

  constructor(
    private readonly field: Size,
    private readonly camera: FieldCamera,
    private readonly kind: Skin['wildlife'],
  ) {}

  gather(seed: number): void {
    const random = seededRandom(seed + 3);
    const { sprites } = this.kind;
    const first = Math.floor(random() * sprites.length);
    const flock = [...sprites, ...sprites].slice(
      first,
      first + Math.min(sprites.length, 1.6 + random() * 2.4),
    );
    this.random = random;
    this.creatures = flock.map((sprite) => {
      const [x, y] = this.somewhere();
      return {
        sprite,
        pathX: [x, x, x, x],
        pathY: [y, y, y, y],
        progress: 1,
        duration: 1,
        x,
        y,
        age: random() * 9,
      };
    });
  }

  flee(fromX: number, fromY: number): void {
    for (const creature of this.creatures) {
      const { x, y } = creature;
      const angle = Math.atan2(y - fromY, x - fromX);
      const [dx, dy] = [Math.cos(angle) * 9, Math.sin(angle) * 9];
      creature.pathX = [x, x + dx * 0.6, x + dx * 0.9, x + dx];
      creature.pathY = [y, y + dy * 0.6, y + dy * 0.9, y + dy];
      creature.progress = 0;
      creature.duration = 9 / PANIC;
    }
  }

  advance(seconds: number): void {
    for (let place = 0; place < this.creatures.length; place++) {
      const creature = this.creatures[place] as Creature;
      creature.age += seconds;
      creature.progress += seconds / creature.duration;
      if (creature.progress >= 1) this.setOut(creature);
      creature.x = valueAt(creature.pathX, creature.progress);
      creature.y = valueAt(creature.pathY, creature.progress);
    }
  }

  draw(quads: Quads): void {
    const size = Math.max(1, Math.sqrt(70 / this.camera.tileWidth));
    for (let place = 0; place < this.creatures.length; place++) {
      const creature = this.creatures[place] as Creature;
      this.pose(quads, COMMON.shadow, creature.x + 0.08, creature.y, size * 0.7, size * 0.35, 0, 0.3, 0);
      if (this.kind.gait === 'flutter') this.flutter(quads, creature, size);
      else if (this.kind.gait === 'whirl') this.whirl(quads, creature, size);
      else {
        const hop = 0.14 + 0.2 * Math.abs(Math.sin(creature.age * 3.1));
        this.pose(quads, creature.sprite, creature.x, creature.y - hop * size, size, size, creature.x * 5, 1);
      }
    }
  }

  private flutter(quads: Quads, { sprite, x, y, age, pathX, pathY, progress }: Creature, size: number): void {
    const heading = Math.atan2(valueAt(pathX, progress + 0.01) - x, y - valueAt(pathY, progress + 0.01));
    const spread = 0.3 + 0.7 * Math.abs(Math.sin(age * 9));
    this.pose(
      quads,
      sprite,
      x,
      y - (0.55 + 0.06 * Math.sin(age * 5)) * size,
      size * spread,
      size,
      heading,
      1,
    );
  }

  private whirl(quads: Quads, { sprite, x, y, age }: Creature, size: number): void {
    const lean = 0.12 * Math.sin(age * 1.3);
    // Two copies that turn a quarter apart, so that the column seems to spin.
    this.pose(quads, sprite, x, y, size * Math.sin(age * 7), size, lean, 0.8);
    this.pose(quads, sprite, x, y, size * Math.cos(age * 7), size * 0.93, lean, 0.8);
  }

  private pose(
    quads: Quads,
    sprite: Sprite,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    rotation: number,
    alpha: number,
    tint = 0xffffff,
  ): void {
    const { quad } = this;
    quad.sprite = sprite;
    quad.x = x;
    quad.y = y;
    quad.scaleX = scaleX;
    quad.scaleY = scaleY;
    quad.rotation = rotation;
    quad.alpha = alpha;
    quad.tint = tint;
    quads.add(quad);
  }

  /** The next curve leaves in the direction in which the last one arrived. */
  private setOut(creature: Creature): void {
    const { pathX, pathY } = creature;
    const [x, y] = this.somewhere();
    const bend = (curve: Curve, to: number): Curve => [
      curve[3],
      2 * curve[3] - curve[2],
      to + between(this.random, -1.2, 1.2),
      to,
    ];
    const seconds = (Math.hypot(x - pathX[3], y - pathY[3]) + 2) / PACE;
    creature.progress = ((creature.progress - 1) * creature.duration) / seconds;
    creature.duration = seconds;
    creature.pathX = bend(pathX, x);
    creature.pathY = bend(pathY, y);
  }

  private somewhere(): [number, number] {
    const { axes, originX, originY, tileWidth, width, height } = this.camera;
    const across = (this.random() * width - originX) / tileWidth;
    const down = (this.random() * height - originY) / tileWidth;
    const x = clamp(fieldX(axes, across, down), 1.5, this.field.width - 1.5);
    const y = clamp(fieldY(axes, across, down), 1.5, this.field.height - 1.5);
    return [pictureX(axes, x, y), pictureY(axes, x, y)];
  }
}

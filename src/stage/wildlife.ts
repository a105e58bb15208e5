import { clamp } from '../core/clamp';
import type { Size } from '../core/grid';
import { type Random, seededRandom } from '../core/random';
import { between } from '../terrains/paint/pen';
import type { Sprite, Terrain } from '../terrains/terrain';
import type { FieldCamera } from './camera';
import { fieldX, fieldY, pictureX, pictureY } from './projection';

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
const FLEEING_PACE = 7;
/** Every gait repeats in this many seconds. */
const GAIT_PERIOD = 20 * Math.PI;

/** One to three butterflies, or what the terrain has instead, wandering over the part of the field in view. */
export class Wildlife {
  creatures: Creature[] = [];
  private random: Random = seededRandom(0);
  /** Seconds since the creatures were brought up to date, and until the first of them ends its path. */
  since = 0;
  private calm = 0;
  /** Whether any path has changed since they were last laid in a mesh. */
  changed = false;

  constructor(
    private readonly field: Size,
    private readonly camera: FieldCamera,
    private readonly kind: Terrain['wildlife'],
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
    this.since = this.calm = 0;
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
    this.catchUp();
    this.calm = 0;
    for (const creature of this.creatures) {
      const { x, y } = creature;
      const angle = Math.atan2(y - fromY, x - fromX);
      const [dx, dy] = [Math.cos(angle) * 9, Math.sin(angle) * 9];
      creature.pathX = [x, x + dx * 0.6, x + dx * 0.9, x + dx];
      creature.pathY = [y, y + dy * 0.6, y + dy * 0.9, y + dy];
      creature.progress = 0;
      creature.duration = 9 / FLEEING_PACE;
    }
  }

  /** Script has work only where a path ends: shaders/layers/creature.vert moves them along it. */
  advance(seconds: number): void {
    this.since += seconds;
    if (this.since >= this.calm) this.catchUp();
  }

  catchUp(): void {
    this.calm = Infinity;
    for (const creature of this.creatures) {
      creature.age = (creature.age + this.since) % GAIT_PERIOD;
      creature.progress += this.since / creature.duration;
      if (creature.progress >= 1) this.setOut(creature);
      creature.x = valueAt(creature.pathX, creature.progress);
      creature.y = valueAt(creature.pathY, creature.progress);
      this.calm = Math.min(this.calm, (1 - creature.progress) * creature.duration);
    }
    this.since = 0;
    this.changed = true;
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

import { Healing } from '../core/healing';
import { type Random, seededRandom } from '../core/random';
import { Tile } from '../core/view';
import type { Ground } from '../terrains/ground';
import { COMMON } from '../terrains/paint/common';
import { between, oneOf } from '../terrains/paint/pen';
import type { Cells } from './cells';
import type { CullRegion } from './cull-region';
import { HEALING_SECONDS } from './healing-times';
import { isIso, treeScaleOf } from './projection';
import { type Prop, PropBehaviour } from './prop';

/** Where things grow in an open cell: left and right of its digit. */
const BESIDE_DIGIT = {
  iso: [
    [0.2, 0.84],
    [0.86, 0.2],
  ],
  overhead: [
    [0.13, 0.8],
    [0.87, 0.45],
  ],
} as const;

const BESIDE_FLAG = [
  [0.35, 0.9],
  [0.9, 0.4],
] as const;

/** How many rise from a cell as it heals. */
const SPARKS = 3;

const SIDES = [
  [0, -1],
  [-1, 0],
  [0, 1],
  [1, 0],
] as const;

/** Chooses what grows on the verge, on closed cells, on healed ground and in pools. */
export class Planting {
  private readonly iso: boolean;
  private readonly slope: number;
  private readonly scale: number;

  /** `decorShare` is the share of small plants that is drawn. */
  constructor(
    private readonly props: Prop[],
    private readonly cells: Cells,
    private readonly ground: Ground,
    region: CullRegion,
    private readonly seed: number,
    private readonly decorShare: number,
  ) {
    this.iso = isIso(region.axes);
    this.slope = region.axes.xy / region.axes.xx;
    this.scale = Math.sqrt(region.axes.markScale);
  }

  verge(x: number, y: number): void {
    const { cells, iso } = this;
    const { tall, low, density } = this.ground.verge;
    const random = this.randomAt(x, y);
    const growth = treeScaleOf(cells) * (iso ? Math.min(1, 0.72 + 0.1 * Math.max(x, y)) : 0.9);
    const put = (sprites: typeof tall, along: number, back: number, scale: number) => {
      if (sprites.length === 0) return;
      const place = { x: x < 0 ? -back : x + along, y: y < 0 ? -back : y + along };
      this.props.push({ sprite: oneOf(random, sprites), ...place, scale, casts: sprites === tall });
    };
    const last = x === cells.width - 1 || y === cells.height - 1;
    if (!last && random() < density / growth) put(tall, random(), 0.52, growth * between(random, 0.7, 1.15));
    for (const along of [0.2, 0.65]) {
      const scale = between(random, 0.7, 1.1) * (last ? 0.8 : Math.sqrt(growth));
      if (random() < density + 0.1)
        put(low, along + between(random, -0.1, 0.1), between(random, 0.3, 0.45), scale);
    }
  }

  fence(x: number, y: number): void {
    const sprite = this.ground.verge.fence;
    const { slope } = this;
    if (x < 0 && y >= 0) this.props.push({ sprite, x: -0.08, y: y + 0.5, slope: -slope });
    if (x < 0) return;
    for (const along of this.iso ? [0.5] : [0.25, 0.75])
      this.props.push({ sprite, x: x + along, y: -0.08, slope });
  }

  cell(x: number, y: number, cell: number, now: number): void {
    if (this.decorShare === 0) return;
    const { cells } = this;
    const { states, starts } = cells.healing;
    const start = (starts[cell] ?? 0) - now;
    const tile = cells.tiles[cell];
    if (states[cell] === Healing.opening) this.pool(x, y, start);
    else if (cells.sunk) return;
    else if (states[cell] === Healing.finished) this.finished(x, y, start, now);
    else if (states[cell] === Healing.working && start > -HEALING_SECONDS.wither)
      this.healed(x, y, start, PropBehaviour.wither);
    else if ((tile === Tile.closed || tile === Tile.hidden) && cells.stands(x, y, now)) this.closed(x, y);
    else if (tile === Tile.flag) this.flagged(x, y, (cells.starts[cell] ?? 0) - now);
  }

  private flagged(x: number, y: number, start: number): void {
    const sprites = this.ground.besideFlag;
    if (!sprites) return;
    const random = this.randomAt(x, y);
    for (const [across, down] of BESIDE_FLAG) {
      const sprite = oneOf(random, sprites);
      const pose = { scale: between(random, 1.15, 1.4) * this.scale, behaviour: PropBehaviour.sprout, start };
      if (random() < this.decorShare) this.props.push({ sprite, x: x + across, y: y + down, ...pose });
    }
  }

  private closed(x: number, y: number): void {
    const { sprites, share } = this.ground.decor;
    const random = this.randomAt(x, y);
    for (let left = share * this.decorShare; random() < left; left--) {
      const scale = between(random, 0.8, 1.15) * this.scale;
      const sprite = oneOf(random, sprites);
      this.props.push({
        sprite,
        x: x + between(random, 0.3, 0.85),
        y: y + between(random, 0.3, 0.85),
        scale,
      });
    }
  }

  private finished(x: number, y: number, start: number, now: number): void {
    const { scars } = this.cells;
    if (scars.worstIn(x, y) > 0.55) return this.healed(x, y, scars.startAt(x, y) - now, PropBehaviour.wither);
    this.healed(x, y, start, PropBehaviour.sprout);
    const random = this.randomAt(y, x);
    for (let spark = 0; spark < SPARKS * this.decorShare && start > -HEALING_SECONDS.heal; spark++) {
      const place = { x: x + between(random, 0.1, 0.9), y: y + between(random, 0.1, 0.9), onFloor: true };
      const pose = { scale: between(random, 0.5, 1) * this.scale, start: start + between(random, 0.1, 0.5) };
      this.props.push({ sprite: COMMON.star, behaviour: PropBehaviour.sparkle, ...place, ...pose });
    }
  }

  private healed(column: number, row: number, start: number, behaviour: number): void {
    const { sprites, share } = this.ground.healed;
    const random = this.randomAt(column, row);
    // Plants of one kind grow together, in patches some cells wide.
    const drift = 2 + Math.sin(column * 0.61 + (this.seed % 7)) + Math.sin(row * 0.53 + column * 0.2);
    for (const [across, down] of BESIDE_DIGIT[this.iso ? 'iso' : 'overhead']) {
      const [x, y] = [
        column + across + between(random, -0.07, 0.07),
        row + down + between(random, -0.07, 0.07),
      ];
      const sprite = sprites[Math.floor((drift * 0.3 + random() * 0.4) * sprites.length) % sprites.length];
      const scale = between(random, 0.8, 1.15) * this.scale;
      const delay = between(random, 0.25, 0.55);
      if (random() >= share * this.decorShare || !sprite || this.isWet(x, y)) continue;
      this.props.push({
        sprite,
        x,
        y,
        scale,
        behaviour,
        start: start + (behaviour === PropBehaviour.sprout ? delay : 0),
        onFloor: true,
      });
    }
  }

  private pool(column: number, row: number, start: number): void {
    const { cells, decorShare } = this;
    const { shore, floating, swimmers } = this.ground.opening;
    const random = this.randomAt(column, row);
    const put = (sprites: typeof shore, share: number, behaviour: number, across: number, down: number) => {
      const [sprite, scale] = [oneOf(random, sprites), between(random, 0.85, 1.15) * this.scale];
      const prop = {
        x: column + across,
        y: row + down,
        scale,
        behaviour,
        start: start + between(random, 0.4, 0.6),
      };
      if (random() < share && sprites.length > 0)
        this.props.push({ ...prop, sprite, onFloor: true, mirrored: true });
    };
    const isDry = ([dx, dy]: readonly [number, number]) => cells.tileAt(column + dx, row + dy) !== 0;
    for (const side of SIDES) {
      const [dx, dy] = side;
      // Towards the side's end that is further from the digit across it, unless the water turns that corner.
      const end = (dx + dy) * (this.iso ? 1 : -1);
      const along = end * between(random, 0.05, 0.25);
      const share = isDry(side) && isDry([dx || end, dy || end]) ? 0.6 * decorShare : 0;
      put(shore, share, PropBehaviour.shore, 0.5 + (dx * 0.47 || along), 0.5 + (dy * 0.47 || along));
    }
    const shores = SIDES.filter(isDry).length;
    const swims = shores < 2 && (column + 3 * row + this.seed) % 7 === 0;
    put(
      floating,
      swims ? 0 : (shores > 0 ? 0.7 : 0.25) * decorShare,
      PropBehaviour.float,
      between(random, 0.35, 0.65),
      between(random, 0.35, 0.65),
    );
    put(swimmers, swims ? 0.85 : 0, PropBehaviour.swim, 0.5, 0.5);
  }

  /** Whether a point in a finished cell is near water. */
  private isWet(x: number, y: number): boolean {
    const isZero = (dx: number, dy: number) =>
      this.cells.tileAt(Math.floor(x + dx), Math.floor(y + dy)) === 0;
    return isZero(-0.4, -0.4) || isZero(0.4, -0.4) || isZero(-0.4, 0.4) || isZero(0.4, 0.4);
  }

  /** Random numbers seeded by the cell, so that nothing changes as the camera moves or the field grows. */
  private randomAt(x: number, y: number): Random {
    return seededRandom(this.seed + (y + 1) * 128 + x + 1);
  }
}

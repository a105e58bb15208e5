import { chanceAt, noise, rise } from './noise';
import { type Land, type LandPixels, type LandSpot, mix, pixel, SHEET, scaleAt } from './sheet';
import { paintShadow, paintTree, type Tree } from './trees';

/** The farthest row lies this far below the horizon. */
const FARTHEST = 23;
/** How far a low sun's ray falls for each unit that it travels. */
const LOW_SUN = 0.2;
const SKY = pixel(0.5, 0.5, 0.5, 1);

/** One line of the land, from left to right, at one distance. */
class Row {
  y = 0;
  readonly heights: Float32Array;
  readonly slopes: Float32Array;
  /** Where each column is in the picture, in pixels from its top. */
  readonly tops: Float32Array;
  readonly lights: Int32Array;
  readonly mists: Float32Array;

  constructor(width: number) {
    this.heights = new Float32Array(width);
    this.slopes = new Float32Array(width);
    this.tops = new Float32Array(width);
    this.lights = new Int32Array(width);
    this.mists = new Float32Array(width);
  }
}

const northAt = (y: number) => 1000 / scaleAt(y);

function moveTo(spot: LandSpot, x: number, y: number): void {
  const far = 1 / scaleAt(y);
  spot.x = x;
  spot.y = y;
  spot.east = (x - SHEET.width / 2) * far;
  spot.north = 1000 * far;
}

/** Draws a land row by row, from the farthest to the nearest. */
class Relief {
  readonly trees: Tree[] = [];
  private row: Row;
  private behind: Row;
  /** How much of a low sun from the left reaches each column. */
  private readonly reached: Float32Array;
  private readonly spot: LandSpot = {
    x: 0.5,
    y: 0.5,
    east: 0.5,
    north: 0.5,
    height: 0.5,
    slope: 0.5,
    color: 0,
    wooded: 0.5,
  };

  constructor(
    private readonly land: Land,
    private readonly pixels: LandPixels,
  ) {
    this.row = new Row(pixels.width);
    this.behind = new Row(pixels.width);
    this.reached = new Float32Array(pixels.width);
  }

  /** False once a row is wholly below the picture. */
  add(y: number): boolean {
    [this.row, this.behind] = [this.behind, this.row];
    const { row, spot, land } = this;
    const { width, height, density } = this.pixels;
    const scale = scaleAt(y);
    let shows = false;
    row.y = y;
    for (let column = 0; column < width; column++) {
      moveTo(spot, column / density, y);
      const ground = land.heightAt(spot);
      const top = (y - Math.max(0, ground) * scale - SHEET.top) * density;
      row.heights[column] = ground;
      row.tops[column] = Math.max(1, top);
      shows ||= top < height;
    }
    this.light();
    if (this.behind.y > 0) for (let column = 0; column < width; column++) this.fill(column);
    return shows;
  }

  private light(): void {
    const { row, behind, reached, land } = this;
    const { width, density } = this.pixels;
    const { heights, y } = row;
    const scale = scaleAt(y);
    const stride = 1 / (density * scale);
    const depth = behind.y > 0 ? northAt(behind.y) - northAt(y) : Infinity;
    const air = land.air * 0.56 * (FARTHEST / (y - SHEET.horizon)) ** 0.8;
    const dry = (column: number) => Math.max(0, heights[column] as number);
    const softness = scale / 2.5;
    let shadow = 0;
    for (let column = 0; column < width; column++) {
      shadow = Math.max(dry(column), shadow - LOW_SUN * stride);
      reached[column] = Math.max(0, 1 - (shadow - dry(column)) * softness);
    }
    shadow = 0;
    let mist = 0;
    for (let column = width - 1; column >= 0; column--) {
      const ground = dry(column);
      shadow = Math.max(ground, shadow - LOW_SUN * stride);
      const across = (dry(Math.min(width - 1, column + 1)) - dry(Math.max(0, column - 1))) / (2 * stride);
      const away = (Math.max(0, behind.heights[column] as number) - ground) / depth;
      const slope = Math.sqrt(across * across + away * away);
      const facing = 1 / Math.sqrt(1 + slope * slope);
      const level = 0.6 + 0.12 * away;
      const lifted = ground * scale;
      row.slopes[column] = slope;
      row.lights[column] = pixel(
        (reached[column] as number) * (level + 1.7 * across) * facing,
        (0.78 + 0.95 * across + 0.1 * away) * facing,
        Math.max(0, 1 - (shadow - ground) * softness) * (level - 1.7 * across) * facing,
        air * (1.15 - Math.min(0.6, lifted / 190)),
      );
      // Mist lies in long banks, and is thickest in far valleys.
      if (column % 2 === 1 || column === width - 1)
        mist = rise(noise(column / density / 330, Math.log(scale) * 4.2) + air * 2.2, -0.1, 1.1);
      row.mists[column] = mist * Math.max(0, 1 - lifted / 70) * rise(y, 1000, 520);
    }
  }

  /** Paints a column between the row behind and this one. Ground that faces away paints nothing. */
  private fill(column: number): void {
    const { row, behind, spot, land } = this;
    const { width, height, density, colors, lights, depths } = this.pixels;
    const from = behind.tops[column] as number;
    const to = row.tops[column] as number;
    if (to <= from) return;
    const farHeight = behind.heights[column] as number;
    const nearHeight = row.heights[column] as number;
    const first = Math.floor(from);
    const last = Math.min(height - 1, Math.floor(to));
    const farSlope = behind.slopes[column] as number;
    for (let line = first; line <= last; line++) {
      const place = line * width + column;
      // The row behind has painted this pixel, unless a crest stands here against what is farther off.
      if (line === first && depths[place] === Math.floor(behind.y * 16)) continue;
      const share = Math.min(1, Math.max(0, (line + 0.5 - from) / (to - from)));
      moveTo(spot, column / density, behind.y + (row.y - behind.y) * share);
      spot.height = farHeight + (nearHeight - farHeight) * share;
      spot.slope = farSlope + ((row.slopes[column] as number) - farSlope) * share;
      spot.wooded = 0;
      land.paint(spot);
      const cover = line === first ? first + 1 - from : 1;
      const color = spot.color | (((row.mists[column] as number) * 255) << 24);
      const dry = mix(behind.lights[column] as number, row.lights[column] as number, share);
      // Water has much air, which the shader takes to be a mirror.
      const light = mix(dry, dry | 0xff000000, 0.46 * rise(spot.height, 0.2, -1.6));
      colors[place] = mix((colors[place] as number) | 0 || color, color, cover);
      lights[place] = mix((lights[place] as number) | 0, light, cover);
      depths[place] = row.y * 16;
      if (spot.height < 0) this.water.push(place);
      else if (spot.wooded > 0) this.plant(column, line, color, light);
    }
  }

  readonly water: number[] = [];

  private plant(x: number, y: number, ground: number, light: number): void {
    const { spot, land } = this;
    const scale = Math.max(0.13, scaleAt(spot.y)) * this.pixels.density;
    if (chanceAt(x, y) * 110 * scale * scale > spot.wooded) return;
    // Trees of a kind stand together.
    const choice = 0.5 + 0.45 * noise(spot.east / 170, spot.north / 330) + 0.7 * (chanceAt(y, x) - 0.5);
    const kind = land.trees[Math.floor(Math.min(0.99, Math.max(0, choice)) * land.trees.length)];
    if (!kind) return;
    const size = kind.height * scale * (0.65 + 0.55 * chanceAt(x + 7, y));
    this.trees.push({ kind, x, y, size, depth: spot.y * 16, ground, light });
  }
}

/** Water mirrors what stands on its far shore, in rippled lines. */
function mirror(
  { width, colors, lights, depths }: LandPixels,
  water: readonly number[],
  level: Uint16Array,
): void {
  const shores = new Int16Array(width);
  const lasts = new Int16Array(width);
  for (const [index, place] of water.entries()) {
    const [column, line] = [place % width, Math.floor(place / width)];
    if (line > (lasts[column] as number) + 2) shores[column] = line;
    lasts[column] = line;
    // A tree stands in front of it.
    if (depths[place] !== level[index]) continue;
    const out = line - (shores[column] as number);
    const ripple = Math.round((chanceAt(line, 3) - 0.5) * Math.min(7, out * 0.5));
    const image = place - (2 * out + 1) * width + ripple;
    if (image < 0) continue;
    const share = Math.min(0.2 + out / 10, 0.5 - out / 70);
    colors[place] = mix((colors[place] as number) | 0, (colors[image] as number) | 0, share);
    lights[place] = mix((lights[place] as number) | 0, (lights[image] as number) | 0, share);
  }
}

/** Paints the sheet from its left edge up to `reach`. */
export function paintLand(land: Land, reach: number, density: number): LandPixels {
  const width = Math.round(reach * density);
  const height = Math.round((SHEET.bottom - SHEET.top) * density);
  const count = width * height;
  const block = new Uint32Array(count * 2);
  const [colors, lights] = [block.subarray(0, count), block.subarray(count).fill(SKY)];
  const pixels = { width, height, density, colors, lights, depths: new Uint16Array(count) };
  const relief = new Relief(land, pixels);
  // Rows crowd together in the distance, where a step of one is a mountain's whole side.
  let down = FARTHEST;
  while (relief.add(SHEET.horizon + down)) down += Math.min(1.6, (down * down) / 4600) / density;
  const level = Uint16Array.from(relief.water, (place) => pixels.depths[place] as number);
  for (const tree of relief.trees) paintShadow(pixels, tree);
  for (const tree of relief.trees) paintTree(pixels, tree);
  mirror(pixels, relief.water, level);
  return pixels;
}

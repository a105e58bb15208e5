import { chanceAt } from './noise';
import { type LandPixels, mix, pixel, type TreeKind } from './sheet';

export interface Tree {
  kind: TreeKind;
  /** Its foot and its height, in pixels. */
  x: number;
  y: number;
  size: number;
  /** The depth, colour and light of the ground at its foot. */
  depth: number;
  ground: number;
  light: number;
}

const TRUNK = 0x4a3428;

/** Darkens the ground for each of the three suns: far to the right, just underneath, and far to the left. */
export function paintShadow(pixels: LandPixels, { x, y, size }: Tree): void {
  darken(pixels, x + size * 0.85, y + size * 0.1, size, size * 0.14, 0xff);
  darken(pixels, x + size * 0.2, y + size * 0.02, size * 0.46, size * 0.14, 0xff00);
  darken(pixels, x - size * 0.85, y + size * 0.1, size, size * 0.14, 0xff0000);
}

function darken(
  { width, height, lights }: LandPixels,
  x: number,
  y: number,
  rx: number,
  ry: number,
  sun: number,
): void {
  const right = Math.min(width, x + rx);
  const bottom = Math.min(height, y + ry);
  for (let line = Math.ceil(y - ry); line < bottom; line++) {
    const down = ((line - y) / ry) ** 2;
    for (let column = Math.max(0, Math.ceil(x - rx)); column < right; column++) {
      const across = (column - x) / rx;
      const light = (lights[line * width + column] as number) | 0;
      lights[line * width + column] = mix(
        light,
        light & ~sun,
        Math.min(0.8, 2 * (1 - down - across * across)),
      );
    }
  }
}

/** One pixel of a tree, whose surface faces `side` (-1 to 1, to the right) and `up`. */
function dab(
  pixels: LandPixels,
  tree: Tree,
  column: number,
  line: number,
  color: number,
  side: number,
  up: number,
  cover: number,
): void {
  const { width, height, colors, lights, depths } = pixels;
  if (cover <= 0 || column < 0 || column >= width || line < 0 || line >= height) return;
  const place = line * width + column;
  // Ground that is clearly nearer hides it.
  if ((depths[place] as number) > tree.depth + tree.size * 4 + 40) return;
  const { light } = tree;
  const lit = 0.34 + 0.3 * up;
  const own = pixel(
    Math.min(1, (light & 255) / 110) * (lit - 0.75 * side),
    0.5 - 0.3 * side + 0.45 * up,
    Math.min(1, ((light >> 16) & 255) / 110) * (lit + 0.75 * side),
    0,
  );
  // Its top stands out of the mist.
  const mist = ((tree.ground >>> 24) * (1 - (0.6 * (tree.y - line)) / tree.size)) & 255;
  colors[place] = mix((colors[place] as number) | 0, color | (mist << 24), cover);
  lights[place] = mix((lights[place] as number) | 0, own | (light & 0xff000000), cover);
  depths[place] = tree.depth + 1;
}

/** A ball of leaves, or a stone. `tone` is from 0 in the tree's depths to 1, and `lean` is its side of the tree. */
function ball(
  pixels: LandPixels,
  tree: Tree,
  x: number,
  y: number,
  radius: number,
  tone: number,
  lean: number,
): void {
  const [deep, tip] = tree.kind.colors;
  const rough = radius > 3 && tree.kind.shape === 'round' ? 1 : 0;
  for (let line = Math.floor(y - radius); line <= y + radius; line++) {
    for (let column = Math.floor(x - radius - 1); column <= x + radius + 1; column++) {
      const side = (column - x) / radius;
      const up = ((y - line) / radius) * 1.1;
      const leaf = rough * (chanceAt((column + line) >> 1, line >> 1) - 0.5);
      const cover = (1 - Math.sqrt(side * side + up * up)) * radius + 0.5 + leaf * 1.3;
      const color = mix(deep, tip, tone + up * 0.24 + leaf * 0.2);
      dab(pixels, tree, column, line, color, side * 0.55 + lean, up * 0.7 + tone - 0.5, cover);
    }
  }
}

function paintRound(pixels: LandPixels, tree: Tree): void {
  const { x, y, size } = tree;
  const own = chanceAt(x, y + 3);
  if (size < 9) {
    ball(pixels, tree, x, y - size * 0.45, size * 0.42, 0.35 + own * 0.3, 0);
    return;
  }
  for (let line = y - Math.ceil(size * 0.3); line <= y; line++)
    for (let step = 0; step < size * 0.06; step++)
      dab(pixels, tree, x + step, line, TRUNK, 0, 0, size * 0.06 - step);
  const count = size < 20 ? 5 : 10;
  for (let step = 0; step < count; step++) {
    // From the rim inwards, so that the middle of the crown is nearest.
    const reach = 0.25 * Math.sqrt(1 - step / count);
    const side = Math.cos(step * 2.4 + own * 9) * reach;
    const up = Math.sin(step * 2.4 + own * 9) * reach;
    const radius = size * (count < 10 ? 0.22 : 0.17);
    ball(
      pixels,
      tree,
      x + side * size,
      y - (0.56 + up) * size,
      radius,
      0.38 + own * 0.24 + up * 1.1,
      side * 2,
    );
  }
}

function paintFir(pixels: LandPixels, tree: Tree): void {
  const { x, y, size } = tree;
  const [deep, tip] = tree.kind.colors;
  const tiers = size < 12 ? 1 : size < 26 ? 3 : 5;
  for (let line = Math.floor(y - size); line <= y; line++) {
    const down = Math.max(0, 1 - (y - line) / size);
    const reach = Math.ceil(size * 0.28 * down) + 1;
    for (let column = x - reach; column <= x + reach; column++) {
      const side = (column - x) / reach;
      // Each tier's boughs droop in the middle, and are pale on top.
      const tier = (down * tiers + 0.25 * side * side + (tiers > 1 ? 0.22 * chanceAt(column, y) : 0)) % 1;
      const width = size * 0.27 * down * (tiers > 1 ? 0.62 + 0.38 * tier : 1);
      const color = mix(tip, deep, tiers > 1 ? tier * 1.9 - 0.35 : 0.3 + down * 0.6);
      dab(
        pixels,
        tree,
        column,
        line,
        color,
        side * 1.1,
        0.6 - down * 0.7,
        width - Math.abs(column - x) + 0.5,
      );
    }
  }
}

export function paintTree(pixels: LandPixels, tree: Tree): void {
  const { shape } = tree.kind;
  if (shape === 'round') paintRound(pixels, tree);
  else if (shape === 'fir') paintFir(pixels, tree);
  else ball(pixels, tree, tree.x, tree.y - tree.size * 0.2, tree.size * 0.5, 0.5, 0);
}

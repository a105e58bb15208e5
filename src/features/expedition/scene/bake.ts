import { seededRandom } from '../../../core/random';
import { createPen, haze, linear, type Paint } from '../../../terrains/paint/pen';
import type { Pen } from '../../../terrains/terrain';
import { group } from './figures/marks';
import type { Figure, Moment, Part } from './figures/parts';
import type { Light } from './light';

/** All that a figure's pictures depend on. */
export interface Baking {
  terrain: string;
  light: Light;
  /** Pixels to a hundredth of a tile. */
  detail: number;
  facing: 1 | -1;
  isGhost: boolean;
}

type Area = [x: number, y: number, width: number, height: number];

/** A part with its picture, if it has marks of its own. */
export interface BakedPart {
  part: Part;
  image: HTMLCanvasElement | null;
  area: Area;
  parts: BakedPart[];
}

/** No figure reaches outside this. */
export const REACH: Area = [-160, -240, 320, 340];
/** Nor does its shadow outside this. */
export const SHADOW: Area = [-280, -60, 560, 160];
/** Bounds and shadows need no more than a pixel to so many hundredths of a tile. */
const COARSE = 4;
const SHADE = '#101450';

/** A canvas for an area of a figure. */
function penFor([x, y, width, height]: Area, detail: number, facing = 1): Pen {
  const pen = createPen(Math.ceil(width * detail), Math.ceil(height * detail));
  pen.translate(facing < 0 ? pen.canvas.width : 0, 0);
  pen.scale((facing * pen.canvas.width) / width, pen.canvas.height / height);
  pen.translate(-x, -y);
  return pen;
}

/** The part of a coarse canvas of `REACH` that is painted on. */
function paintedArea(pen: Pen): Area {
  const { width, height } = pen.canvas;
  const { data } = pen.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let pixel = 0; pixel < width * height; pixel++) {
    if (!data[pixel * 4 + 3]) continue;
    bottom = Math.floor(pixel / width);
    top = Math.min(top, bottom);
    left = Math.min(left, pixel % width);
    right = Math.max(right, pixel % width);
  }
  const span = (from: number, to: number) => (Math.max(0, to - from) + 3) * COARSE;
  return [
    REACH[0] + (left - 1) * COARSE,
    REACH[1] + (top - 1) * COARSE,
    span(left, right),
    span(top, bottom),
  ];
}

function cover(pen: Pen, color: Paint, mode: GlobalCompositeOperation): void {
  pen.globalCompositeOperation = mode;
  pen.fillStyle = color;
  pen.fillRect(...REACH);
}

/** Multiplies what is painted, from shade at the feet to sun at the head, and leaves the rest clear. */
function tint(pen: Pen, { light: { sun, shade, reach }, facing }: Baking): void {
  const mask = createPen(pen.canvas.width, pen.canvas.height);
  mask.drawImage(pen.canvas, 0, 0);
  cover(pen, linear(pen, 30 * reach * facing, 64, -30 * reach * facing, -64, [shade, sun]), 'multiply');
  pen.globalCompositeOperation = 'destination-in';
  pen.resetTransform();
  pen.drawImage(mask.canvas, 0, 0);
}

const areas = new WeakMap<Part, Area>();

function bakePart(part: Part, baking: Baking): BakedPart {
  const parts = part.parts
    .filter(({ terrain = baking.terrain }) => terrain === baking.terrain)
    .map((each) => bakePart(each, baking));
  if (part.marks.length === 0) return { part, image: null, area: REACH, parts };
  const painted = (pen: Pen) => {
    group(...part.marks)(pen, seededRandom(1));
    return pen;
  };
  const area = areas.get(part) ?? paintedArea(painted(penFor(REACH, 1 / COARSE)));
  areas.set(part, area);
  const pen = painted(penFor(area, baking.detail, baking.facing));
  if (baking.isGhost) {
    cover(pen, '#50e0ff90', 'source-atop');
    for (let y = REACH[1]; y < 100; y += 5) pen.clearRect(REACH[0], y, REACH[2], 0.8);
  } else if (!part.glows) tint(pen, baking);
  return { part, image: pen.canvas, area, parts };
}

/** Draws a part and all that is on it. A turned figure's pictures are turned already, so that their light is right. */
export function drawPart(pen: Pen, baked: BakedPart, moment: Moment, facing: number, withGlow = true): void {
  const { part, image, area, parts } = baked;
  if (part.glows && !withGlow) return;
  const { x = 0, y = 0, turn = 0, wide = 1, tall = 1, alpha = 1 } = part.motion(moment);
  const [pivotX, pivotY] = part.pivot;
  pen.save();
  pen.translate(facing * (pivotX + x), pivotY + y);
  pen.rotate(facing * turn);
  pen.scale(wide, tall);
  pen.translate(-facing * pivotX, -pivotY);
  pen.globalAlpha *= alpha;
  if (image) pen.drawImage(image, facing < 0 ? -area[0] - area[2] : area[0], area[1], area[2], area[3]);
  for (const each of parts) drawPart(pen, each, moment, facing, withGlow);
  pen.restore();
}

export interface BakedFigure {
  root: BakedPart;
  /** It covers `SHADOW`, and is so coarse that it is soft. */
  shadow: HTMLCanvasElement;
  height: number;
}

export function bakeFigure(figure: Figure, baking: Baking): BakedFigure {
  const root = bakePart(figure, baking);
  const outline = penFor(REACH, 1 / COARSE);
  drawPart(outline, root, { seconds: 0, action: 0, hurt: 0, lamps: 0 }, baking.facing, false);
  cover(outline, SHADE, 'source-in');
  const [, top, , height] = paintedArea(outline);
  const { reach } = baking.light;
  const pen = penFor(SHADOW, 1 / COARSE);
  // What reaches below its own spot has a footprint that deep.
  const depth = top + height;
  // Where it meets the ground, the dark around that, and what it casts.
  pen.globalAlpha = 0.4;
  pen.drawImage(outline.canvas, REACH[0] + 6 * reach, REACH[1] + 5, REACH[2], REACH[3]);
  pen.clearRect(SHADOW[0], SHADOW[1], SHADOW[2], -SHADOW[1] - 12);
  pen.globalAlpha = 0.7;
  haze(pen, reach * depth * 0.5, 2, figure.width * 0.5 + depth * 0.6, depth * 1.1 + 4, SHADE);
  pen.globalAlpha = 0.32;
  pen.transform(1, 0, -reach, -0.3 * Math.abs(reach), 0, 0);
  pen.drawImage(outline.canvas, ...REACH);
  return { root, shadow: pen.canvas, height: -top };
}

import { type Random, seededRandom } from '../../core/random';
import { FAR, NEAR } from '../horizon';
import type { Pen, Sprite } from '../terrain';
import {
  along,
  at,
  between,
  createPen,
  faded,
  fill,
  haze,
  inside,
  linear,
  oneOf,
  oval,
  stroke,
  times,
} from './pen';
import type { Tones } from './plants';

/** A skyline: its height on the sheet at each x. */
export type Line = (x: number) => number;

const { width: WIDTH } = FAR;

export function rolling(random: Random, y: number, height: number, length: number): Line {
  const [first, second] = [random() * 9, random() * 9];
  return (x) =>
    y + height * (0.68 * Math.sin(x / length + first) + 0.32 * Math.sin(x / (length * 0.43) + second));
}

function pathUnder(line: Line): string {
  let path = `M0 ${NEAR.height}`;
  for (let x = 0; x <= WIDTH; x += 8) path += `L${x} ${line(x).toFixed(1)}`;
  return `${path}V${NEAR.height}Z`;
}

/** Fills the land under a line, in `tones` from its crest down over `depth`. */
export function hill(pen: Pen, line: Line, tones: Tones, depth: number, crest?: string): void {
  const top = Math.min(...Array.from({ length: 32 }, (_, step) => line(step * 64)));
  if (crest) at(pen, 0, -2, 1, () => fill(pen, pathUnder(line), crest));
  fill(pen, pathUnder(line), linear(pen, 0, top, 0, top + depth, tones));
}

/** Long, soft patches of light and shade on a hill. */
export function dapple(
  pen: Pen,
  random: Random,
  line: Line,
  depth: number,
  light: string,
  shade: string,
): void {
  inside(pen, pathUnder(line), () => {
    times(depth, (_, step) => {
      const [x, down] = [random() * WIDTH, random() * depth];
      haze(
        pen,
        x,
        line(x) + down,
        between(random, 30, 110),
        between(random, 3, 10),
        step % 2 ? light : shade,
      );
    });
  });
}

/** A lane that winds towards the viewer, widening to `width`. */
export function track(pen: Pen, x: number, top: number, bottom: number, width: number, tones: Tones): void {
  times(160, (share) => {
    const reach = 3 + (width / 2) * share;
    const middle = x + Math.sin(share * 7) * (16 + 50 * share);
    oval(pen, middle, top + (bottom - top) * share ** 1.5, reach, reach * 0.3, along(tones, share));
  });
}

/** Air between one distance and the next, over whatever is painted already. */
export function mist(pen: Pen, top: number, bottom: number, color: string, from: number, to: number): void {
  pen.save();
  pen.globalCompositeOperation = 'source-atop';
  pen.fillStyle = linear(pen, 0, top, 0, bottom, [faded(color, from), faded(color, to)]);
  pen.fillRect(0, 0, WIDTH, bottom + 90);
  pen.restore();
}

export interface Range {
  foot: number;
  height: readonly [number, number];
  count: number;
  /** Its shaded and its lit face. */
  rock: readonly [string, string];
  snow?: readonly [string, string];
  /** The share of each peak that snow covers. */
  snowline?: number;
}

/** A crooked way from one point to another, as the rest of an SVG path. */
function crooked(random: Random, x0: number, y0: number, x1: number, y1: number, rough: number): string {
  if (Math.hypot(x1 - x0, y1 - y0) < 14) return `L${x1.toFixed(1)} ${y1.toFixed(1)}`;
  const shift = between(random, -rough, rough);
  const [x, y] = [(x0 + x1) / 2 + (y1 - y0) * shift, (y0 + y1) / 2 - (x1 - x0) * shift];
  return crooked(random, x0, y0, x, y, rough) + crooked(random, x, y, x1, y1, rough);
}

export function mountains(
  pen: Pen,
  random: Random,
  { foot, height, count, rock, snow, snowline = 0.36 }: Range,
): void {
  const places = Array.from({ length: count }, (_, step) => ((step * 0.618 + 0.2) % 1) * WIDTH);
  for (const x of places) {
    const tall = between(random, ...height);
    const [top, reach] = [foot - tall, tall * between(random, 1.25, 1.7)];
    const outline = `M${x - reach} ${FAR.height}V${foot}${crooked(random, x - reach, foot, x, top, 0.11)}${crooked(random, x, top, x + reach, foot, 0.11)}V${FAR.height}`;
    let shade = `M${x} ${top}${crooked(random, x, top, x + tall * 0.15, FAR.height, 0.24)}H${x + reach}V${top}Z`;
    times(4, (share) => {
      const [fromX, fromY] = [x - reach * (0.12 + share * 0.42), top + tall * (0.16 + share * 0.42)];
      const [toX, toY] = [fromX - tall * 0.06, fromY + tall * 0.5];
      shade += `M${fromX} ${fromY}${crooked(random, fromX, fromY, toX, toY, 0.2)}${crooked(random, toX, toY, fromX + tall * 0.1, fromY + tall * 0.2, 0.2)}Z`;
    });
    const faces = ([shaded, lit]: readonly [string, string]) => {
      fill(pen, outline, lit);
      inside(pen, outline, () => fill(pen, shade, shaded));
    };
    faces(rock);
    const line = top + tall * snowline;
    if (snow)
      inside(
        pen,
        `M${x - reach} 0V${line}${crooked(random, x - reach, line, x + reach, line, 0).replace(/ ([\d.]+)/g, () => ` ${line + between(random, -0.1, 0.1) * tall}`)}V0`,
        () => faces(snow),
      );
  }
}

const stamps = new WeakMap<Sprite, HTMLCanvasElement>();

/** Draws a sprite from a copy that is painted once, since a forest repeats it hundreds of times. */
export function place(pen: Pen, sprite: Sprite, x: number, y: number, scale: number): void {
  const { width, above, below } = sprite;
  if ((x - width * scale) * pen.getTransform().a > pen.canvas.width) return;
  let canvas = stamps.get(sprite);
  if (!canvas) {
    const own = createPen(Math.ceil(width), Math.ceil(above + below));
    at(own, width / 2, above, 1, () => sprite.paint(own, seededRandom(width)));
    canvas = own.canvas;
    stamps.set(sprite, canvas);
  }
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(canvas, x - (width * scale) / 2, y - above * scale, width * scale, (above + below) * scale);
}

/** Clumps of sprites along a line and down to `depth` below it. `cover` is the share that is wooded. */
export function woods(
  pen: Pen,
  random: Random,
  line: Line,
  sprites: readonly Sprite[],
  scale: number,
  count: number,
  depth: number,
  cover = 0.5,
): void {
  const clumps = rolling(random, 0.5, 0.5, 60 + 200 * scale);
  const spots = Array.from({ length: count }, () => ({ x: random() * WIDTH, down: random() * depth }));
  for (const { x, down } of spots.sort((a, b) => a.down - b.down)) {
    if (clumps(x) - 0.2 * random() ** 6 > cover) continue;
    place(pen, oneOf(random, sprites), x, line(x) + 3 + down, scale * between(random, 0.7, 1.2));
  }
}

/** Ploughed and sown strips over a hill, with hedges between them. */
export function fields(
  pen: Pen,
  random: Random,
  line: Line,
  crops: Tones,
  hedge: string,
  size: number,
): void {
  inside(pen, pathUnder(line), () => {
    const side = (x: number, down: number) =>
      `${x + (x - WIDTH / 2 + 300) * (down / size) * 0.35} ${line(x) + down}`;
    for (let x = 0; x < WIDTH; ) {
      const next = x + size * between(random, 0.9, 2);
      const outline = `M${side(x, -30)}L${side(next, -30)} ${side(next, size)} ${side(x, size)}Z`;
      fill(pen, outline, faded(oneOf(random, crops), 0.62));
      if (random() < 0.55)
        times(11, (share) =>
          stroke(
            pen,
            `M${side(x + (next - x) * share, -30)}L${side(x + (next - x) * share, size)}`,
            faded(hedge, 0.12),
            size / 45,
          ),
        );
      stroke(pen, `M${side(x, -30)}L${side(x, size)}`, faded(hedge, 0.5), size / 32);
      x = next;
    }
  });
}

/** Still water, with streaks of light on it. */
export function lake(pen: Pen, random: Random, x: number, y: number, reach: number, tones: Tones): void {
  const shore = `M${x - reach} ${y}c${reach * 0.3} -26 ${reach * 1.5} -30 ${reach * 2} -4c${-reach * 0.1} 30 ${-reach * 0.5} 22 ${-reach * 0.7} 46c${-reach * 0.4} 22 ${-reach * 1.3} 0 ${-reach * 1.3} -42`;
  stroke(pen, shore, faded(along(tones, 0), 0.7), 5);
  fill(pen, shore, linear(pen, 0, y - 22, 0, y + 52, tones));
  inside(pen, shore, () => {
    times(26, () =>
      haze(
        pen,
        x + between(random, -reach, reach),
        y + between(random, -18, 44),
        between(random, 14, 46),
        1.4,
        '#ffffffaa',
      ),
    );
  });
}

export function cottage(pen: Pen, x: number, y: number, scale: number, walls: string, roof: Tones): void {
  at(pen, x, y, scale, () => {
    haze(pen, 8, 1, 30, 6, '#10203055');
    fill(pen, 'M-18 0V-13L-9-23 0-13V2Z', walls);
    fill(pen, 'M0 2V-13H22V-1Z', along([walls, '#303850'], 0.35));
    fill(pen, 'M8-31h4v9h-4Z', '#7a5648');
    fill(pen, 'M-10-25 14-26 25-13 0-11Z', linear(pen, 20, -10, -5, -26, roof));
    stroke(pen, 'M-20-12-10-24', along(roof, 0.3), 2);
    fill(pen, 'M-12-10h5v5h-5ZM5-8h4v5H5ZM14-9h4v5h-4Z', '#ffd76a');
  });
}

export function windmill(pen: Pen, x: number, y: number, scale: number): void {
  at(pen, x, y, scale, () => {
    haze(pen, 10, 1, 28, 6, '#10203055');
    fill(pen, 'M-13 0-8-42H8L13 0Q0 4-13 0', linear(pen, -8, 0, 12, 0, ['#fff8e8', '#b4b0b4']));
    fill(pen, 'M-10-41Q0-62 10-41ZM-3 2V-9H3V2', '#b04a34');
    times(4, (_, step) => {
      at(
        pen,
        -1,
        -43,
        1,
        () => {
          fill(pen, 'M0-8H8V-36H0', '#fffaf0');
          stroke(pen, 'M0 0V-37M0-15H8M0-22H8M0-29H8', '#7a5638', 1.1);
        },
        0.5 + (step * Math.PI) / 2,
      );
    });
  });
}

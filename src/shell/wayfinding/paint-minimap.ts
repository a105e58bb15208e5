import type { Size } from '../../core/grid';
import { PLAYER_COLORS } from '../../core/player-colors';
import type { Mapping } from '../../core/surface';
import { Tile, type View } from '../../core/view';
import { Work } from '../../core/work';
import type { Point } from '../../input/point';
import { cornersOf, placeOf, tileWidthOf } from './geometry';

const RIM_PX = 3.5;
/** With no more closed cells than this to work on, each gets a halo. */
const FEW = 16;

/** The same in every terrain. All that is done is dark, so that work is the only bright thing. */
const INKS = {
  rim: '#0c1019',
  edge: '#ffffff73',
  dark: '#0c1019',
  done: '#161c29',
  opening: '#1b3553',
  flag: '#2b3447',
  later: '#454f68',
  number: '#b9791a',
  work: '#ffd35c',
  halo: '#ffc24b59',
  blown: '#f0432f',
};

export interface MinimapLayout {
  width: number;
  height: number;
  /** How the field lies in the minimap. */
  mapping: Mapping;
  outline: Point[];
}

/** `slope` is that of the field's x axis on the screen, 0 from overhead; `screenSide` is the screen's shorter one. */
export function layOutMinimap(slope: number, size: Size, screenSide: number): MinimapLayout {
  const camera = slope === 0 ? { xx: 1, xy: 0, yx: 0, yy: 1 } : { xx: 1, xy: slope, yx: -1, yy: slope };
  const room = Math.min(170, 0.32 * screenSide);
  const across = size.width * camera.xx - size.height * camera.yx;
  const down = size.width * camera.xy + size.height * camera.yy;
  const scale = Math.min(room / across, (0.73 * room) / down);
  const [xx, xy, yx, yy] = [camera.xx * scale, camera.xy * scale, camera.yx * scale, camera.yy * scale];
  const border = (RIM_PX * Math.hypot(xx, xy)) / (xx * yy - yx * xy);
  const x = border * xx - (size.height + border) * yx;
  const mapping = { x, y: border * (xy + yy), xx, xy, yx, yy };
  const outline = cornersOf(mapping, size, border);
  const furthest = (axis: 'x' | 'y') => Math.round(Math.max(...outline.map((corner) => corner[axis])));
  return { width: furthest('x'), height: furthest('y'), mapping, outline };
}

function inkOf(tile: number | undefined, work: number | undefined): string {
  if (tile === Tile.closed || tile === Tile.question) return work === Work.none ? INKS.flag : INKS.later;
  if (work === Work.now) return INKS.number;
  if (tile === Tile.hidden) return INKS.dark;
  if (tile === Tile.blown) return INKS.blown;
  if (tile === 0) return INKS.opening;
  return (tile ?? 0) < Tile.closed ? INKS.done : INKS.flag;
}

export function paintMinimap(
  canvas: HTMLCanvasElement,
  layout: MinimapLayout,
  view: View,
  work: Uint8Array,
): void {
  const { mapping } = layout;
  const ratio = Math.min(3, devicePixelRatio);
  // This also clears it.
  canvas.width = Math.round(layout.width * ratio);
  canvas.height = Math.round(layout.height * ratio);
  const pen = canvas.getContext('2d');
  if (!pen) return;
  const fill = (ink: string, path: Path2D) => {
    pen.fillStyle = ink;
    pen.fill(path);
  };

  pen.scale(ratio, ratio);
  const rim = new Path2D(`M${layout.outline.map(({ x, y }) => `${x} ${y}`).join('L')}z`);
  fill(INKS.rim, rim);
  pen.strokeStyle = INKS.edge;
  pen.lineWidth = 2;
  pen.stroke(rim);

  // One path for each ink, as cells that are filled one by one show seams.
  const areas = new Map<string, Path2D>();
  const marked: Point[] = [];
  const inks = Array.from(view.tiles, (tile, cell) => {
    const owner = view.flagColors && PLAYER_COLORS[view.flagColors.get(cell) ?? -1];
    // Dimmed, so that work stays the brightest.
    return owner ? `${owner.fill}99` : inkOf(tile, work[cell]);
  });
  let run = 0;
  inks.forEach((ink, cell) => {
    if (ink === INKS.later && work[cell] !== Work.later) marked.push(placeOf(mapping, view, cell));
    run++;
    const end = (cell % view.width) + 1;
    if (end < view.width && inks[cell + 1] === ink) return;
    const area = areas.get(ink) ?? new Path2D();
    areas.set(ink, area);
    area.rect(end - run, Math.floor(cell / view.width), run, 1);
    run = 0;
  });
  pen.save();
  pen.transform(mapping.xx, mapping.xy, mapping.yx, mapping.yy, mapping.x, mapping.y);
  for (const [ink, area] of areas) fill(ink, area);
  pen.restore();

  const radius = Math.max(1.2, 0.42 * tileWidthOf(mapping));
  const isFew = marked.length <= FEW;
  if (isFew) fill(INKS.halo, dotsAt(marked, radius + 4));
  fill(INKS.work, dotsAt(marked, isFew ? radius + 0.9 : radius));
}

function dotsAt(places: readonly Point[], radius: number): Path2D {
  const dots = new Path2D();
  for (const { x, y } of places) {
    dots.moveTo(x + radius, y);
    dots.arc(x, y, radius, 0, 2 * Math.PI);
  }
  return dots;
}

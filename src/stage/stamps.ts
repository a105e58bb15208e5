import { type Random, seededRandom } from '../core/random';
import type { Stamps } from '../terrains/ground';
import { between, oneOf } from '../terrains/paint/pen';
import type { Sprite, Terrain } from '../terrains/terrain';
import type { Region } from './packing';
import { putQuad, type Quad } from './quad';

/** Each baked texture's pixels, and the tile widths that it spans. */
export const SHEETS = {
  cover: { pixels: [1024, 512], span: [4, 2.31], tiles: true },
  floor: { pixels: [1024, 512], span: [4, 2.31], tiles: true },
  strata: { pixels: [1024, 512], span: [4, 2], tiles: false },
  edges: { pixels: [1024, 256], span: [2, 0.4], tiles: false },
  clouds: { pixels: [1024, 512], span: [2, 1], tiles: false },
} as const;

export type SheetName = keyof typeof SHEETS;
export const SHEET_NAMES = Object.keys(SHEETS) as SheetName[];

/** The sprites that are strewn over a baked sheet, as the attributes of quads. */
export function stampsOn(
  terrain: Terrain,
  name: SheetName,
  regionOf: (sprite: Sprite) => Region,
): Float32Array {
  const values: number[] = [];
  const list = { put: (...attribute: number[]) => values.push(...attribute) };
  for (const quad of strew(terrain, name, seededRandom(SHEET_NAMES.indexOf(name))))
    putQuad(list, quad, regionOf(quad.sprite));
  return new Float32Array(values);
}

function strew({ stamps }: Terrain, name: SheetName, random: Random): Quad[] {
  if (name === 'clouds') return [];
  const { span, tiles } = SHEETS[name];
  const [width, height] = span;
  const scatter = (groups: readonly Stamps[] | undefined, top: number, rows: number) =>
    (groups ?? []).flatMap((group) => {
      const quads = Array.from({ length: group.count }, () => stamp(group, random, width, top, rows));
      return quads.flatMap((quad) => wrapped(quad, width, tiles ? height : 0)).sort((a, b) => a.y - b.y);
    });
  if (name !== 'edges') return scatter(stamps[name], 0, height);
  return [...scatter(stamps.lip, 0, height / 2), ...scatter(stamps.fringe, height / 2, height / 2)];
}

function stamp(group: Stamps, random: Random, width: number, top: number, height: number): Quad {
  const scale = between(random, ...group.size);
  return {
    sprite: oneOf(random, group.sprites),
    x: random() * width,
    y: top + between(random, ...(group.band ?? [0, 1])) * height,
    scaleX: scale,
    scaleY: scale,
    rotation: between(random, -1, 1) * (group.turn ?? 0),
    tint: Math.round(between(random, group.shade ?? 1, 1) * 255) * 0x010101,
    alpha: 1,
  };
}

/** A stamp, and its copies across each edge that it is near, so that the texture tiles. */
function wrapped(quad: Quad, width: number, height: number): Quad[] {
  const reach = (Math.max(quad.sprite.width, quad.sprite.above, quad.sprite.below) * quad.scaleX) / 100;
  const places = (value: number, span: number) =>
    span === 0 ? [value] : [value - span, value, value + span].filter((v) => v > -reach && v < span + reach);
  return places(quad.x, width).flatMap((x) => places(quad.y, height).map((y) => ({ ...quad, x, y })));
}

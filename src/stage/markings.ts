import type { TextureSource } from 'pixi.js';
import frameFragment from '../../shaders/layers/frame.frag';
import frameVertex from '../../shaders/layers/frame.vert';
import glyphFragment from '../../shaders/layers/glyph.frag';
import glyphVertex from '../../shaders/layers/glyph.vert';
import { columnOf, rowOf } from '../core/grid';
import { percentOf } from '../core/risk';
import type { Overlay } from '../core/surface';
import { isNumber, Tile } from '../core/view';
import { along, type Rgba, rgba } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import type { Cells } from './cells';
import type { CullRegion } from './cull-region';
import { GLYPHS, type Glyph } from './glyph-sheet';
import { HEALING_SECONDS } from './healing-times';
import { Layer } from './layer';
import { LIFT } from './projection';
import { shaderConstants } from './shader-constants';
import type { Uniforms } from './uniforms';

const GLYPH = {
  later: true,
  vertex: shaderConstants('SECONDS', HEALING_SECONDS) + glyphVertex,
  attributes: ['aPlace', 'aGlyph', 'aInk', 'aRim', 'aQuiet'],
  unit: 5,
};
const FRAME = {
  vertex: frameVertex,
  fragment: frameFragment,
  attributes: ['aBox', 'aStyle', 'aInk'],
  later: true,
};

const WHITE = rgba('#ffffff');
const DARK = rgba('#16121f');
const RED = rgba('#c8102e');
const CLUE = rgba('#ffd23f');
const SHARED = rgba('#b78cff');
const RISKS = ['#a8ffd0', '#fff27a', '#ffb066', '#ff8078'];
const RISK_INKS = Array.from({ length: 21 }, (_, step) => rgba(along(RISKS, (1.6 * step) / 20)));
/** The opacity of the plate under a marker or a chance, which no ground may drown. */
const PLATE = 0.86;

/** Each differs from the others in its frame's corners and in its sign, as well as in colour. */
const MARKERS = {
  safe: { glyph: 'tick', ink: rgba('#a8ffd0'), rounding: 0.42 },
  mine: { glyph: 'bang', ink: rgba('#ff8078'), rounding: 0.02 },
  guess: { glyph: 'tilde', ink: rgba('#7fd8ff'), rounding: 0.22 },
} as const;

/** What the player reads: digits, marks, outlines and the overlay. Nothing is drawn over the glyphs. */
export class Markings {
  readonly glyphs: Layer;
  readonly frames: Layer;
  private readonly inks: Rgba[];
  private readonly rim: Rgba;
  /** Each keeps a hint of its own colour. */
  private readonly quietInks: Rgba[];

  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    private readonly terrain: Terrain,
    sheet: TextureSource,
  ) {
    const fragment = (terrain.digits.glow ? '#define GLOWS\n' : '') + glyphFragment;
    this.glyphs = new Layer({ ...GLYPH, fragment }, uniforms, sheet);
    this.frames = new Layer(FRAME, uniforms);
    this.inks = terrain.digits.colors.map(rgba);
    this.quietInks = terrain.digits.colors.map((ink) => rgba(along([terrain.digits.quiet, ink], 0.15)));
    this.rim = rgba(terrain.digits.outline);
  }

  layGlyphs(region: CullRegion, now: number, overlay: Overlay, quietDigits: boolean): void {
    const { cells } = this;
    const markers = markersOf(overlay);
    this.glyphs.clear();
    region.eachCell(cells, (_x, _y, cell) => {
      const tile = cells.tiles[cell];
      const start = (cells.starts[cell] ?? 0) - now;
      const chance = this.chanceOn(cell, overlay);
      const marker = markers.get(cell);
      if (isNumber(tile)) {
        // A hint's clues are there to be read.
        if (tile > 0 && !cells.sunk)
          this.digit(cell, tile, now, quietDigits && !overlay.clues?.includes(cell));
      } else if (tile === Tile.hidden || cells.sunk) {
        // Nothing shows in the dark, or on a won island.
      } else if (chance >= 0) this.percentage(cell, chance);
      else if (marker) this.glyph(cell, marker.glyph, DARK, marker.ink, 0.8);
      else if (tile === Tile.wrongFlag) this.glyph(cell, 'cross', RED, WHITE, 0.95);
      else if (tile === Tile.question) this.glyph(cell, '?', WHITE, DARK, 0.9, 0, start);
    });
  }

  layFrames(region: CullRegion, focus: number | null, overlay: Overlay): void {
    const { cells, frames } = this;
    frames.clear();
    if (focus !== null && focus < cells.tiles.length) {
      const [x, y] = [columnOf(cells, focus), rowOf(cells, focus)];
      frames
        .put(
          Math.max(0, x - 1),
          Math.max(0, y - 1),
          Math.min(cells.width, x + 2),
          Math.min(cells.height, y + 2),
        )
        .put(LIFT / 2, 0.16, 0.05, 0)
        .put(1, 1, 1, 0.9);
      this.frame(focus, WHITE, 0.12, 0.16, 0);
    }
    if (overlay.probabilities) {
      region.eachCell(cells, (_x, _y, cell) => {
        const chance = this.chanceOn(cell, overlay);
        if (chance >= 0) this.frame(cell, riskInk(chance), 0.12, PLATE, 0);
      });
    }
    for (const cell of overlay.shared ?? []) this.frame(cell, SHARED, 0.02, 0.62, 0);
    for (const cell of overlay.clues ?? []) this.frame(cell, CLUE, 0.12, 0.4, 0);
    for (const [cell, { ink, rounding }] of markersOf(overlay)) this.frame(cell, ink, rounding, PLATE, 1);
  }

  private frame(cell: number, ink: Rgba, rounding: number, fill: number, pulse: number): void {
    const { cells } = this;
    if (cells.tiles[cell] === undefined) return;
    const [x, y] = [columnOf(cells, cell), rowOf(cells, cell)];
    this.frames
      .put(x + 0.06, y + 0.06, x + 0.94, y + 0.94)
      .put(cells.isRaised(cell) ? LIFT : 0, rounding, fill, pulse)
      .putAll(ink);
  }

  private digit(cell: number, value: number, now: number, mayBeQuiet: boolean): void {
    const { cells } = this;
    const { healing, starts } = cells;
    const quiet = this.quietInks[value - 1] ?? DARK;
    const isScarred = cells.scars.worstIn(columnOf(cells, cell), rowOf(cells, cell)) > 0.2;
    const [red, green, blue] = this.inks[value - 1] ?? DARK;
    const changed = mayBeQuiet ? Math.max(-9, (healing.starts[cell] ?? 0) - now) : -9;
    this.place(cell, GLYPHS[value] ?? 0, 1, 0, (starts[cell] ?? 0) - now, this.terrain.digits.glow ?? 0)
      .put(red, green, blue, Number(mayBeQuiet && healing.isAlive(cell)))
      .put(this.rim[0], this.rim[1], this.rim[2], changed)
      .put(quiet[0], quiet[1], quiet[2], isScarred ? 0.9 : 0.34);
  }

  private percentage(cell: number, chance: number): void {
    const digits = String(percentOf(chance));
    const ink = riskInk(chance);
    const size = digits.length > 2 ? 0.56 : 0.72;
    // In digits' widths. The sign is smaller, which leaves the room to them.
    const sign = 0.6;
    const half = (digits.length + sign) / 2;
    for (let place = 0; place < digits.length; place++) {
      this.glyph(cell, digits[place] as Glyph, DARK, ink, size, place + 0.5 - half);
    }
    this.glyph(cell, '%', DARK, ink, size * sign, half / sign - 0.5);
  }

  /** Negative where none is shown. */
  private chanceOn(cell: number, { probabilities }: Overlay): number {
    const tile = this.cells.tiles[cell];
    return isNumber(tile) || tile === Tile.hidden ? -1 : (probabilities?.[cell] ?? -1);
  }

  /** A sign that never goes quiet. */
  private glyph(
    cell: number,
    glyph: Glyph,
    ink: Rgba,
    rim: Rgba,
    size: number,
    advance = 0,
    start = -9,
  ): void {
    this.place(cell, glyph, size, advance, start, 0)
      .put(ink[0], ink[1], ink[2], 0)
      .put(rim[0], rim[1], rim[2], -9)
      .putAll(ink);
  }

  private place(
    cell: number,
    glyph: Glyph,
    size: number,
    advance: number,
    start: number,
    glow: number,
  ): Layer {
    const { cells } = this;
    return this.glyphs
      .put(
        columnOf(cells, cell) + 0.5,
        rowOf(cells, cell) + 0.5,
        cells.isRaised(cell) ? LIFT : 0.012,
        advance,
      )
      .put(GLYPHS.indexOf(String(glyph) as Glyph), size, Math.max(-9, start), glow);
  }
}

const riskInk = (chance: number) => RISK_INKS[Math.round(chance * 20)] ?? WHITE;

function markersOf(overlay: Overlay) {
  const markers = new Map<number, (typeof MARKERS)[keyof typeof MARKERS]>();
  for (const cell of overlay.safe ?? []) markers.set(cell, MARKERS.safe);
  for (const cell of overlay.mines ?? []) markers.set(cell, MARKERS.mine);
  if (overlay.guess !== undefined) markers.set(overlay.guess, MARKERS.guess);
  return markers;
}

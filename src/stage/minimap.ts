import { BufferImageSource } from 'pixi.js';
import fragment from '../../shaders/layers/minimap.frag';
import vertex from '../../shaders/layers/minimap.vert';
import { Healing } from '../core/healing';
import type { Insets } from '../core/surface';
import { Tile } from '../core/view';
import { rgba } from '../terrains/paint/pen';
import type { Terrain } from '../terrains/terrain';
import type { FieldCamera } from './camera';
import type { Cells } from './cells';
import { Layer } from './layer';
import { fieldX, fieldY, pictureX, pictureY } from './projection';
import type { Uniforms } from './uniforms';

/** The side of the map's texture, which holds the largest field. shaders/layers/minimap.frag has the same. */
const SIDE = 100;
const MARGIN = 12;
const RIM = 4;

/** The whole field in a corner, with the viewport marked on it, while some cell is off the screen. */
export class Minimap {
  readonly layer: Layer;
  /** `needed`, as of the last time that the camera or the cells changed. */
  shown = false;
  private readonly pixels = new Uint8Array(SIDE * SIDE * 4);
  private readonly texture = new BufferImageSource({
    resource: this.pixels,
    width: SIDE,
    height: SIDE,
    scaleMode: 'nearest',
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });
  /** The insets that the map was last placed inside; null once it is out of date. */
  private paintedFor: Insets | null = null;

  constructor(
    private readonly cells: Cells,
    private readonly camera: FieldCamera,
    uniforms: Uniforms,
    private readonly terrain: Terrain,
  ) {
    this.layer = new Layer(
      { vertex, fragment, attributes: ['aPlace'], unit: 6, later: true },
      uniforms,
      this.texture,
    );
  }

  get needed(): boolean {
    const { axes, originX, originY, tileWidth, width, height, drifts } = this.camera;
    const { cells } = this;
    const give = 0.4 * tileWidth;
    const overflows =
      originX + pictureX(axes, 0, cells.height) * tileWidth < -give ||
      originX + pictureX(axes, cells.width, 0) * tileWidth > width + give ||
      originY < -give ||
      originY + pictureY(axes, cells.width, cells.height) * tileWidth > height + give;
    return overflows && !drifts && !this.camera.save().fitted;
  }

  /** The cells or the viewport have changed. */
  expire(): void {
    this.paintedFor = null;
  }

  refresh(): void {
    if (this.paintedFor !== this.camera.insets) this.paint();
  }

  /** Apart from `refresh`, which would otherwise allocate this closure's scope in every frame. */
  private paint(): void {
    this.paintedFor = this.camera.insets;
    const { cells } = this;
    const bytes = (color: string) => rgba(color).map((channel) => channel * 255);
    const { closed, open, healed, opening, flag } = this.terrain.minimap;
    const inks = { closed: bytes(closed), flag: bytes(flag), dark: bytes('#1a2238') };
    const grounds = {
      [Healing.working]: bytes(open),
      [Healing.finished]: bytes(healed),
      [Healing.opening]: bytes(opening),
    } as Record<number, number[]>;
    cells.tiles.forEach((tile, cell) => {
      const covered = tile === Tile.closed || tile === Tile.question ? inks.closed : inks.flag;
      const ink =
        grounds[cells.healing.states[cell] ?? Healing.none] ?? (tile === Tile.hidden ? inks.dark : covered);
      this.pixels.set(ink, (Math.floor(cell / cells.width) * SIDE + (cell % cells.width)) * 4);
    });
    this.texture.update();
    const { x, y, scale } = this.placement();
    this.layer.clear().put(x, y, scale, 0);
  }

  /** A tap on the map must never dig the cell that it hides. */
  covers(screenX: number, screenY: number): boolean {
    if (!this.needed) return false;
    const { axes } = this.camera;
    const { x, y, scale } = this.placement();
    const [across, down] = [(screenX - x) / scale, (screenY - y) / scale];
    const within = (value: number, side: number) => Math.abs(value - side / 2) < side / 2 + RIM / scale;
    return (
      within(fieldX(axes, across, down), this.cells.width) &&
      within(fieldY(axes, across, down), this.cells.height)
    );
  }

  /** Where the field's far corner goes on the screen, and the width of a tile there. */
  private placement(): { x: number; y: number; scale: number } {
    const { axes, insets, width, height } = this.camera;
    const { cells } = this;
    const right = pictureX(axes, cells.width, 0);
    const across = right - pictureX(axes, 0, cells.height);
    const room = Math.min(150, 0.28 * Math.min(width, height));
    const scale = Math.min(room / across, (room * 0.75) / pictureY(axes, cells.width, cells.height));
    return { x: width - insets.right - MARGIN - right * scale, y: insets.top + MARGIN, scale };
  }

  destroy(): void {
    this.layer.destroy();
    this.texture.destroy();
  }
}

import { BufferImageSource } from 'pixi.js';
import fragment from '../../shaders/minimap.frag';
import vertex from '../../shaders/minimap.vert';
import type { Insets } from '../core/surface';
import { isNumber, Tile } from '../core/view';
import { rgba } from '../skins/paint/pen';
import type { Skin } from '../skins/skin';
import type { FieldCamera } from './camera';
import type { Cells } from './cells';
import { Layer } from './layer';
import { pictureX, pictureY } from './projection';
import type { Uniforms } from './uniforms';

/** The side of the map's texture, which holds the largest field. shaders/minimap.frag has the same. */
const SIDE = 100;
const MARGIN = 12;

/** The whole field in a corner, with the viewport marked on it, while some cell is off the screen. */
export class Minimap {
  readonly layer: Layer;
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
    private readonly skin: Skin,
  ) {
    this.layer = new Layer({ vertex, fragment, attributes: ['aPlace'] }, uniforms, this.texture);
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
    return overflows && !drifts;
  }

  /** The cells or the viewport have changed. */
  expire(): void {
    this.paintedFor = null;
  }

  refresh(): void {
    if (this.paintedFor === this.camera.insets) return;
    this.paintedFor = this.camera.insets;
    const { cells, camera } = this;
    const { axes, insets } = camera;
    const bytes = (color: string) => rgba(color).map((channel) => channel * 255);
    const { closed, open, flag } = this.skin.minimap;
    const inks = { closed: bytes(closed), open: bytes(open), flag: bytes(flag), dark: bytes('#1a2238') };
    cells.tiles.forEach((tile, cell) => {
      const covered = tile === Tile.closed || tile === Tile.question ? inks.closed : inks.flag;
      const ink = isNumber(tile) ? inks.open : tile === Tile.hidden ? inks.dark : covered;
      this.pixels.set(ink, (Math.floor(cell / cells.width) * SIDE + (cell % cells.width)) * 4);
    });
    this.texture.update();

    const right = pictureX(axes, cells.width, 0);
    const across = right - pictureX(axes, 0, cells.height);
    const room = Math.min(150, 0.28 * Math.min(camera.width, camera.height));
    const scale = Math.min(room / across, (room * 0.75) / pictureY(axes, cells.width, cells.height));
    this.layer
      .clear()
      .put(camera.width - insets.right - MARGIN - right * scale, insets.top + MARGIN, scale, 0);
  }

  destroy(): void {
    this.layer.destroy();
    this.texture.destroy();
  }
}

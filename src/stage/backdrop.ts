import { BufferImageSource, type WebGLRenderer } from 'pixi.js';
import fragment from '../../shaders/layers/land.frag';
import vertex from '../../shaders/layers/land.vert';
import skyColors from '../../shaders/lib/sky-colors.glsl';
import type { LandOrder, PaintedLand } from '../terrains/land/order';
import { SHEET } from '../terrains/land/sheet';
import type { Art } from './art';
import { Clouds } from './clouds';
import { Figures } from './figures';
import { painters } from './land-painter';
import { Layer } from './layer';
import type { Box } from './projection';
import { shaderConstants } from './shader-constants';
import type { Uniforms } from './uniforms';

/** Where the screen is cut into strips, on the land's sheet. Between two cuts the sky's colour runs straight. */
const CUTS = [
  -60,
  30,
  80,
  130,
  180,
  SHEET.top + 2,
  260,
  295,
  330,
  365,
  400,
  440,
  520,
  610,
  700,
  800,
  SHEET.bottom - 2,
];
/** The place of `LAND_SHOWN` and `LAND_REACH` in `uSky`. */
const LAND_STATE = 48;
/** How long the land takes to come out of the mist, in seconds. */
const APPEARING = 0.7;

/** How much of the sheet a screen of some shape shows, from its left edge, in steps. */
const sheetReach = (aspect: number) => Math.min(SHEET.width, Math.ceil((900 * aspect + 80) / 200) * 200);

/** Everything behind the field: sky and land, what stands and moves there, and the clouds. */
export class Backdrop {
  readonly layers: Layer[];
  readonly clouds: Clouds;
  /** Resolves when the land that was last asked for has come, or has failed to. */
  painted: Promise<void> = Promise.resolve();
  private readonly land: Layer;
  private readonly figures: Figures;
  private order: LandOrder | null = null;
  private cancel = () => {};
  private reach: number = SHEET.width;
  private shown = 0;
  private isSent = false;
  private wasDrawn = false;

  constructor(
    private readonly uniforms: Uniforms,
    private readonly art: Art,
  ) {
    const kind = {
      vertex: shaderConstants('SHEET', SHEET) + vertex,
      fragment,
      attributes: ['aStrip'],
      opaque: true,
      usesTerrain: true,
      unit: 4,
    };
    // A sampler needs a texture even where it is not read.
    this.land = new Layer(kind, uniforms, art.sheets.clouds, `${skyColors}\n${art.terrain.horizonShader}`);
    for (const [place, top] of CUTS.slice(0, -1).entries())
      for (const side of [0, 1]) this.land.put(top, CUTS[place + 1] ?? top, Number(top > SHEET.top), side);
    this.figures = new Figures(uniforms);
    this.clouds = new Clouds(uniforms, art);
    this.layers = [this.land, this.figures, this.clouds.behind, this.clouds.inFront];
  }

  get appearing(): boolean {
    return this.hasLand && this.shown < 1;
  }

  /** Has the land painted for a viewport, unless enough of it has been. A phone needs only its left part. */
  ask(width: number, height: number, onPainted: () => void): void {
    const { terrain, detail } = this.art;
    const reach = Math.max(600, sheetReach(width / height));
    if (!terrain.landscape || reach <= (this.order?.reach ?? 0)) return;
    const needed = Math.max(height / 900, width / 1520) * Math.min(2, devicePixelRatio);
    const density = Math.min(needed, reach > 800 ? 1.2 : 1.4) * Math.min(1, 0.3 + 0.7 * detail);
    const order = { terrain: terrain.landscape.id, reach, density };
    this.cancel();
    this.order = order;
    this.painted = new Promise((resolve) => {
      const cancel = painters.land(order, (land) => {
        if (land) this.adopt(land, reach);
        resolve();
        if (land && this.wasDrawn) onPainted();
      });
      this.cancel = () => {
        cancel();
        resolve();
      };
    });
  }

  /** Land that was missing from a frame comes out of the mist, unless it must come `atOnce`. */
  advance(seconds: number, atOnce: boolean): void {
    if (this.appearing) {
      this.shown = atOnce || !this.wasDrawn ? 1 : Math.min(1, this.shown + seconds / APPEARING);
      this.isSent = false;
    }
    if (!this.isSent) this.uniforms.setSky(LAND_STATE, [this.shown, this.reach]);
    this.isSent = this.wasDrawn = true;
  }

  destroy(): void {
    this.cancel();
    if (this.hasLand) this.land.map?.destroy();
  }

  /** Only inside `box`, in shares of the target: the field will cover the rest. */
  draw(renderer: WebGLRenderer, box: Box, flipped: boolean): void {
    const { gl } = renderer;
    const { width, height } = renderer.renderTarget.viewport;
    const across = Math.ceil((box.right - box.left) * width) + 1;
    const down = Math.ceil((box.bottom - box.top) * height) + 1;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(
      Math.floor(box.left * width),
      Math.floor((flipped ? 1 - box.bottom : box.top) * height),
      across,
      down,
    );
    this.land.draw(renderer);
    this.figures.draw(renderer);
    this.clouds.behind.draw(renderer);
    gl.disable(gl.SCISSOR_TEST);
  }

  private get hasLand(): boolean {
    return this.land.map !== this.art.sheets.clouds;
  }

  private adopt({ width, height, bytes }: PaintedLand, reach: number): void {
    const { terrain, detail } = this.art;
    if (this.hasLand) this.land.map?.destroy();
    this.land.map = new BufferImageSource({
      resource: bytes,
      width,
      height,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
    });
    this.figures.lay(terrain.landscape?.figures() ?? [], reach, detail);
    this.reach = reach;
    this.isSent = false;
  }
}

import { BufferImageSource, type WebGLRenderer } from 'pixi.js';
import fragment from '../../shaders/layers/land.frag';
import vertex from '../../shaders/layers/land.vert';
import lightFragment from '../../shaders/layers/light-land.frag';
import lightVertex from '../../shaders/layers/light-land.vert';
import skyColors from '../../shaders/lib/sky-colors.glsl';
import type { LandRequest, PaintedLand } from '../terrains/land/request';
import { SHEET } from '../terrains/land/sheet';
import { Clouds } from './clouds';
import type { Gap } from './cull-region';
import { Figures } from './figures';
import { drawInto, plainTarget } from './gpu';
import { painters } from './land-painter';
import { Layer } from './layer';
import { shaderConstants } from './shader-constants';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';

const LAND = {
  vertex: shaderConstants('SHEET', SHEET) + vertex,
  fragment,
  attributes: ['aStrip'],
  opaque: true,
  usesTerrain: true,
  unit: 4,
};
const LIGHTER = { ...LAND, vertex: lightVertex, fragment: lightFragment };

/** The lit picture reaches from just above the screen to the foot of the land's sheet. */
const TOP = -16;
/** The screen is cut into strips at these heights of the sheet. Each leaves out what the field hides of it. */
const CUTS = [TOP, 110, 200, 280, 360, 440, 520, 565, 620, 680, 800, 870, SHEET.bottom];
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
  /** Draws the sky and the painted land, in the hour's light, into the picture that `land` shows. */
  private readonly lighter: Layer;
  private readonly land: Layer;
  private readonly figures: Figures;
  private askedReach = 0;
  private cancel = () => {};
  /** What the picture is made for: the land that has come, or else the first that was asked for. */
  private size = { reach: 0, density: 0 };
  private litAt = -1;
  private shown = 0;
  private isSent = false;
  private isUploaded = false;
  private wasDrawn = false;

  constructor(
    private readonly uniforms: Uniforms,
    private readonly textures: TerrainTextures,
  ) {
    const { skyShader, horizonShader } = textures.terrain;
    // A sampler needs a texture even where it is not read.
    this.lighter = new Layer(
      LIGHTER,
      uniforms,
      textures.sheets.clouds,
      `${shaderConstants('SHEET', SHEET)}${skyColors}\n${skyShader}`,
    );
    this.lighter.put(TOP, SHEET.bottom, 0, 0);
    this.land = new Layer(LAND, uniforms, null, `${skyColors}\n${horizonShader}`);
    for (const [place, bottom] of CUTS.slice(1).entries())
      for (const side of [0, 1]) this.land.put(CUTS[place] ?? TOP, bottom, side, TOP);
    this.figures = new Figures(uniforms);
    this.clouds = new Clouds(uniforms, textures);
    this.layers = [this.lighter, this.land, this.figures, this.clouds.behind, this.clouds.inFront];
  }

  get appearing(): boolean {
    return this.hasLand && this.shown < 1;
  }

  /** Has the land painted for a viewport, unless enough of it has been. A phone needs only its left part. */
  ask(width: number, height: number, onPainted: () => void): void {
    const { terrain, detail } = this.textures;
    const reach = Math.max(600, sheetReach(width / height));
    if (reach <= this.askedReach) return;
    const needed = Math.max(height / 900, width / 1520) * Math.min(2, devicePixelRatio);
    const density = Math.min(needed, reach > 800 ? 1.2 : 1.4) * Math.min(1, 0.3 + 0.7 * detail);
    this.askedReach = reach;
    if (!this.hasLand) this.resize(reach, density);
    if (!terrain.landscape) return;
    const request = { terrain: terrain.landscape.id, reach, density };
    this.cancel();
    this.painted = new Promise((resolve) => {
      const cancel = painters.land(request, (land) => {
        if (land) this.adopt(land, request);
        if (!land?.isDraft) resolve();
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
    if (!this.isSent) this.uniforms.setSky(LAND_STATE, [this.shown, this.size.reach]);
    this.isSent = this.wasDrawn = true;
  }

  /** Draws the picture again if its light has changed. That leaves it as the target. */
  relight(renderer: WebGLRenderer): void {
    if (this.litAt === this.uniforms.skyChanges) return this.unloadPainting();
    const { reach, density } = this.size;
    this.litAt = this.uniforms.skyChanges;
    this.land.map ??= plainTarget(Math.round(reach * density), Math.round((SHEET.bottom - TOP) * density));
    drawInto(renderer, this.land.map);
    this.lighter.draw(renderer);
    this.isUploaded = this.hasLand;
  }

  destroy(): void {
    this.cancel();
    this.land.map?.destroy();
    if (this.hasLand) this.lighter.map?.destroy();
  }

  /** Only inside `box`, in shares of the target: the field will cover the rest. */
  draw(renderer: WebGLRenderer, box: Gap, onScreen: boolean): void {
    if (box.showsOnlyBlock) return;
    const { gl } = renderer;
    const { width, height } = renderer.renderTarget.viewport;
    const across = Math.ceil((box.right - box.left) * width) + 1;
    const down = Math.ceil((box.bottom - box.top) * height) + 1;
    this.uniforms.hide(onScreen ? box.hidden : undefined);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(
      Math.floor(box.left * width),
      Math.floor((onScreen ? 1 - box.bottom : box.top) * height),
      across,
      down,
    );
    this.land.draw(renderer);
    this.figures.draw(renderer);
    this.clouds.behind.draw(renderer);
    gl.disable(gl.SCISSOR_TEST);
  }

  private get hasLand(): boolean {
    return this.lighter.map !== this.textures.sheets.clouds;
  }

  /** The painted land is twice the lit picture's size, and the GPU needs it only while the light changes. */
  private unloadPainting(): void {
    if (this.isUploaded) this.lighter.map?.unload();
    this.isUploaded = false;
  }

  private adopt({ width, height, bytes }: PaintedLand, { reach, density }: LandRequest): void {
    const { terrain, detail } = this.textures;
    const hasFigures = this.hasLand && reach === this.size.reach;
    if (this.hasLand) this.lighter.map?.destroy();
    this.lighter.map = new BufferImageSource({
      resource: bytes,
      width,
      height,
      format: 'rgba8unorm',
      alphaMode: 'no-premultiply-alpha',
    });
    if (!hasFigures) this.figures.lay(terrain.landscape?.figures() ?? [], reach, detail);
    this.resize(reach, density);
  }

  private resize(reach: number, density: number): void {
    this.size = { reach, density };
    this.land.map?.destroy();
    this.land.map = null;
    this.litAt = -1;
    this.isSent = false;
  }
}

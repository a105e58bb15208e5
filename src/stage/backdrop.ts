import type { WebGLRenderer } from 'pixi.js';
import cloudFragment from '../../shaders/layers/cloud.frag';
import cloudVertex from '../../shaders/layers/cloud.vert';
import landFragment from '../../shaders/layers/land.frag';
import landVertex from '../../shaders/layers/land.vert';
import skyFragment from '../../shaders/layers/sky.frag';
import skyVertex from '../../shaders/layers/sky.vert';
import { seededRandom } from '../core/random';
import { FAR, NEAR } from '../terrains/horizon';
import { between, createPen, inside, rgba } from '../terrains/paint/pen';
import type { Art } from './art';
import { canvasTexture } from './gpu';
import { Layer } from './layer';
import type { Box } from './projection';
import { dry, type Steps } from './steps';
import type { Uniforms } from './uniforms';

const SKY = {
  vertex: skyVertex,
  fragment: skyFragment,
  attributes: ['aSpan'],
  opaque: true,
  usesTerrain: true,
};
const CLOUD = {
  vertex: cloudVertex,
  fragment: cloudFragment,
  attributes: ['aCloud', 'aLit', 'aShaded'],
  unit: 7,
};
const LAND = {
  vertex: landVertex,
  fragment: landFragment,
  attributes: ['aBand'],
  usesTerrain: true,
  unit: 4,
};

/** Everything behind the field: sky, clouds, and two depths of land. */
export class Backdrop {
  readonly layers: Layer[];
  private readonly clouds: Layer;
  private readonly land: Layer;
  /** The share of the land's width that has been painted. */
  private painted = 0;

  constructor(
    uniforms: Uniforms,
    private readonly art: Art,
  ) {
    const shader = art.terrain.horizonShader;
    // The sky ends a little below the horizon, where the land hides it.
    const sky = new Layer(SKY, uniforms, null, shader).put(0, 0.68, 0, 0);
    this.land = new Layer(LAND, uniforms, null, shader);
    this.clouds = new Layer(CLOUD, uniforms, art.sheets.clouds);
    this.layers = [sky, this.clouds, this.land];
  }

  /** A tall screen shows only the left half of the land, so a phone starts without painting the rest. */
  *spread(aspect: number): Steps {
    const share = aspect < 0.72 ? 0.5 : 1;
    if (share <= this.painted) return;
    const split = FAR.height / (FAR.height + NEAR.height);
    const { terrain, detail } = this.art;
    const pen = createPen(FAR.width * share * detail, (FAR.height + NEAR.height) * detail);
    pen.scale(detail, detail);
    inside(pen, `M0 0H${FAR.width}V${FAR.height}H0`, () => terrain.paintFar(pen, seededRandom(11)));
    yield dry(pen);
    pen.translate(0, FAR.height);
    inside(pen, `M0 0H${NEAR.width}V${NEAR.height}H0`, () => terrain.paintNear(pen, seededRandom(12)));
    yield dry(pen);
    this.painted = share;
    this.land.map?.destroy();
    this.land.map = canvasTexture(pen.canvas, false);
    this.land.clear().put(0, split, 0, share).put(split, 1, 1, share);
  }

  destroy(): void {
    this.land.map?.destroy();
  }

  gather(seed: number): void {
    const random = seededRandom(seed + 1);
    const { lit, shaded, opacity } = this.art.terrain.clouds;
    const count = opacity === 0 ? 0 : 3 + Math.floor(random() * 2);
    this.clouds.clear();
    for (let cloud = 0; cloud < count; cloud++) {
      const nearness = cloud / (count - 1);
      const [red, green, blue] = rgba(lit);
      this.clouds
        .put(
          (0.12 + cloud * 0.22 + random() * 0.1) % 1,
          between(random, 0.3, 0.34) - nearness * 0.2,
          nearness,
          cloud,
        )
        .put(red, green, blue, opacity * (0.75 + 0.25 * nearness))
        .putAll(rgba(shaded));
    }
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
    for (let place = 0; place < this.layers.length; place++) this.layers[place]?.draw(renderer);
    gl.disable(gl.SCISSOR_TEST);
  }
}

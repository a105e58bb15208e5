import type { WebGLRenderer } from 'pixi.js';
import cloudFragment from '../../shaders/cloud.frag';
import cloudVertex from '../../shaders/cloud.vert';
import landFragment from '../../shaders/land.frag';
import landVertex from '../../shaders/land.vert';
import skyFragment from '../../shaders/sky.frag';
import skyVertex from '../../shaders/sky.vert';
import { seededRandom } from '../core/random';
import { between, rgba } from '../skins/paint/pen';
import { FAR, NEAR } from '../skins/skin';
import type { Art } from './art';
import { Layer } from './layer';
import type { Uniforms } from './uniforms';

const SKY = { vertex: skyVertex, fragment: skyFragment, attributes: ['aSpan'], opaque: true, skinned: true };
const CLOUD = { vertex: cloudVertex, fragment: cloudFragment, attributes: ['aCloud', 'aLit', 'aShaded'] };
const LAND = { vertex: landVertex, fragment: landFragment, attributes: ['aBand'], skinned: true };

/** Everything behind the field: sky, clouds, and two depths of land. */
export class Backdrop {
  readonly layers: Layer[];
  private readonly clouds: Layer;

  constructor(
    uniforms: Uniforms,
    private readonly art: Art,
  ) {
    const { shader } = art.skin;
    const split = FAR.height / (FAR.height + NEAR.height);
    // The sky ends a little below the horizon, where the land hides it.
    const sky = new Layer(SKY, uniforms, undefined, shader).put(0, 0.68, 0, 0);
    const land = new Layer(LAND, uniforms, art.land, shader).put(0, split, 0, 0).put(split, 1, 1, 0);
    this.clouds = new Layer(CLOUD, uniforms, art.sheets.clouds);
    this.layers = [sky, this.clouds, land];
  }

  gather(seed: number): void {
    const random = seededRandom(seed + 1);
    const { lit, shaded, opacity } = this.art.skin.clouds;
    const count = opacity === 0 ? 0 : 3 + Math.floor(random() * 2);
    this.clouds.clear();
    for (let cloud = 0; cloud < count; cloud++) {
      const nearness = cloud / (count - 1);
      const [red, green, blue] = rgba(lit);
      this.clouds
        .put((0.12 + cloud * 0.22 + random() * 0.1) % 1, between(random, 0.3, 0.34) - nearness * 0.2, nearness, cloud)
        .put(red, green, blue, opacity * (0.75 + 0.25 * nearness))
        .putAll(rgba(shaded));
    }
  }

  draw(renderer: WebGLRenderer): void {
    for (let place = 0; place < this.layers.length; place++) this.layers[place]?.draw(renderer);
  }
}

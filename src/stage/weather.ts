import fragment from '../../shaders/plain.frag';
import vertex from '../../shaders/weather.vert';
import { seededRandom } from '../core/random';
import { FIREFLIES } from '../skins/paint/common';
import { oneOf } from '../skins/paint/pen';
import type { Art } from './art';
import { Layer } from './layer';
import type { Uniforms } from './uniforms';

/** Leaves, snow, seeds and fireflies. Each is a function of the clock, so nothing is uploaded as they fly. */
export class Weather extends Layer {
  constructor(
    uniforms: Uniforms,
    private readonly art: Art,
  ) {
    super(
      { vertex, fragment, attributes: ['aSeed', 'aFlight', 'aLook', 'aRegion'] },
      uniforms,
      art.atlas.texture,
    );
  }

  /** `share` is how much of the terrain's weather is drawn. */
  gather(seed: number, share: number, night: boolean): void {
    const random = seededRandom(seed + 2);
    const { skin, atlas } = this.art;
    this.clear();
    for (const { sprites, count, fall, drift, spin, size } of night
      ? [skin.weather, FIREFLIES]
      : [skin.weather]) {
      for (let made = 0; made < count * share; made++) {
        const sprite = oneOf(random, sprites);
        this.put(random(), random(), random() ** 2, random())
          .put(fall, drift, spin, size)
          .put((sprite.above + sprite.below) / sprite.width, sprite.glows ? 1 : 0, 0, 0)
          .putAll(atlas.regionOf(sprite));
      }
    }
  }
}

import fragment from '../../shaders/layers/plain.frag';
import vertex from '../../shaders/layers/quad.vert';
import type { Sprite } from '../terrains/terrain';
import type { Atlas } from './atlas';
import { Layer } from './layer';
import type { Uniforms } from './uniforms';

/** A sprite at a point of the picture. */
export interface Quad {
  sprite: Sprite;
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  rotation: number;
  /** As 0xrrggbb. */
  tint: number;
  alpha: number;
}

/** Sprites that script places one by one: particles, and the stamps of a bake. */
export class Quads extends Layer {
  constructor(
    uniforms: Uniforms,
    private readonly atlas: Atlas,
  ) {
    super({ vertex, fragment, attributes: ['aPlace', 'aPose', 'aRegion', 'aTint'] }, uniforms, atlas.texture);
  }

  add(quad: Quad): void {
    const { sprite, tint } = quad;
    const height = sprite.above + sprite.below;
    this.put(quad.x, quad.y, (sprite.width * quad.scaleX) / 100, (height * quad.scaleY) / 100)
      .put(quad.rotation, sprite.above / height, sprite.glows ? 1 : 0, 0)
      .putAll(this.atlas.regionOf(sprite))
      .put((tint >> 16) / 255, ((tint >> 8) & 255) / 255, (tint & 255) / 255, quad.alpha);
  }
}

import fragment from '../../shaders/layers/plain.frag';
import vertex from '../../shaders/layers/quad.vert';
import type { Atlas } from './atlas';
import { Layer } from './layer';
import { putQuad, type Quad } from './quad';
import type { Uniforms } from './uniforms';

/** Sprites that script places one by one: particles, and the stamps of a bake. */
export class Quads extends Layer {
  constructor(
    uniforms: Uniforms,
    private readonly atlas: Atlas,
  ) {
    super({ vertex, fragment, attributes: ['aPlace', 'aPose', 'aRegion', 'aTint'] }, uniforms, atlas.texture);
  }

  add(quad: Quad): void {
    putQuad(this, quad, this.atlas.regionOf(quad.sprite));
  }
}

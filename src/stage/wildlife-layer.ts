import vertex from '../../shaders/layers/creature.vert';
import fragment from '../../shaders/layers/plain.frag';
import { COMMON } from '../terrains/paint/common';
import { Layer } from './layer';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';
import type { Wildlife } from './wildlife';

const attributes = ['aPathX', 'aPathY', 'aTiming', 'aShape', 'aRegion'];

/** The quads that a creature of each gait is made of, over its shadow. The numbers are the shader's. */
const SHADOW = 0;
const PARTS = { flutter: [1], roll: [2], whirl: [3, 4] };

/** The wildlife's mesh. It is laid again only when a creature takes a new path. */
export class WildlifeLayer extends Layer {
  constructor(
    uniforms: Uniforms,
    private readonly textures: TerrainTextures,
  ) {
    super({ vertex, fragment, attributes }, uniforms, textures.atlas.texture);
  }

  lay(wildlife: Wildlife): void {
    const { atlas, terrain } = this.textures;
    this.clear();
    for (const creature of wildlife.creatures) {
      for (const part of [SHADOW, ...PARTS[terrain.wildlife.gait]]) {
        const sprite = part === SHADOW ? COMMON.shadow : creature.sprite;
        const height = sprite.above + sprite.below;
        this.putAll(creature.pathX)
          .putAll(creature.pathY)
          .put(creature.progress, creature.duration, creature.age, part)
          .put(sprite.width / 100, height / 100, sprite.above / height, sprite.glows ? 1 : 0)
          .putAll(atlas.regionOf(sprite));
      }
    }
    wildlife.changed = false;
  }
}

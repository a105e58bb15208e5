import vertex from '../../shaders/layers/creature.vert';
import fragment from '../../shaders/layers/plain.frag';
import { COMMON } from '../terrains/paint/common';
import { Layer } from './layer';
import { shaderConstants } from './shader-constants';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';
import type { Wildlife } from './wildlife';

const attributes = ['aPathX', 'aPathY', 'aTiming', 'aShape', 'aRegion'];

const Part = { shadow: 0, wings: 1, ball: 2, column: 3, other_column: 4 } as const;
/** The quads that a creature of each gait is made of, over its shadow. */
const PARTS = { flutter: [Part.wings], roll: [Part.ball], whirl: [Part.column, Part.other_column] };

/** The wildlife's mesh. It is laid again only when a creature takes a new path. */
export class WildlifeLayer extends Layer {
  constructor(
    uniforms: Uniforms,
    private readonly textures: TerrainTextures,
  ) {
    super(
      { vertex: shaderConstants('PART', Part) + vertex, fragment, attributes },
      uniforms,
      textures.atlas.texture,
    );
  }

  lay(wildlife: Wildlife): void {
    const { atlas, terrain } = this.textures;
    this.clear();
    for (const creature of wildlife.creatures) {
      for (const part of [Part.shadow, ...PARTS[terrain.wildlife.gait]]) {
        const sprite = part === Part.shadow ? COMMON.shadow : creature.sprite;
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

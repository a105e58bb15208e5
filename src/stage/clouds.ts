import fragment from '../../shaders/layers/cloud.frag';
import vertex from '../../shaders/layers/cloud.vert';
import { seededRandom } from '../core/random';
import { between } from '../terrains/paint/pen';
import { Layer } from './layer';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';

const CLOUD = { vertex, fragment, attributes: ['aCloud'], unit: 7 };

/** From the farthest to the nearest: how far down to the horizon each is, and which of the four pictures it has. */
const IN_SKY = [
  { down: 0.86, picture: 2, minor: true },
  { down: 0.76, picture: 3, minor: false },
  { down: 0.6, picture: 0, minor: true },
  { down: 0.5, picture: 2, minor: false },
  { down: 0.2, picture: 1, minor: false },
];

/** Clouds at several depths of the sky, and before the island's underside. */
export class Clouds {
  readonly behind: Layer;
  readonly inFront: Layer;

  constructor(
    uniforms: Uniforms,
    private readonly textures: TerrainTextures,
  ) {
    this.behind = new Layer(CLOUD, uniforms, textures.sheets.clouds);
    this.inFront = new Layer(CLOUD, uniforms, textures.sheets.clouds);
  }

  lay(seed: number): void {
    const random = seededRandom(seed + 1);
    const first = random();
    this.behind.clear();
    this.inFront.clear();
    const { landscape } = this.textures.terrain;
    if (!landscape) return;
    for (const [place, { down, picture, minor }] of IN_SKY.entries()) {
      if (minor && (this.textures.detail < 1 || landscape.isDry)) continue;
      const near = place / (IN_SKY.length - 1);
      this.behind.put(
        first + place * 0.38,
        down + between(random, -0.04, 0.04),
        near,
        landscape.isDry ? 2 + (place % 2) : picture,
      );
    }
    // Nearer than 1 is at the island. One of the two is there while the other thins away.
    this.inFront.put(first + 0.4, 0, 1.25, 2).put(first, 0, 1.7, 3);
  }
}

import { PLAYER_CLOTHS } from '../terrains/paint/player-cloths';
import { Atlas } from './atlas';
import { Layer } from './layer';
import { SpriteSheet } from './sprite-sheet';
import { finish } from './steps';

/** Enough for four small sprites to be as sharp as a terrain's own. */
const DETAIL = 0.75;

/** The cloths of co-op's flags. They have a sheet of their own, as a terrain's is full and solo play needs none. */
export class PlayerCloths extends Layer {
  readonly atlas = new Atlas(new SpriteSheet(PLAYER_CLOTHS, DETAIL));

  constructor(...layer: ConstructorParameters<typeof Layer>) {
    super(...layer);
    finish(this.atlas.prepare());
    this.map = this.atlas.texture;
  }

  override destroy(): void {
    this.atlas.texture.destroy();
    super.destroy();
  }
}

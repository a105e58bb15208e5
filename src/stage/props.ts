import type { WebGLRenderer } from 'pixi.js';
import fragment from '../../shaders/layers/prop.frag';
import vertex from '../../shaders/layers/prop.vert';
import { seededRandom } from '../core/random';
import { Tile } from '../core/view';
import { COMMON, FIREFLIES } from '../terrains/paint/common';
import { oneOf } from '../terrains/paint/pen';
import { PLAYER_CLOTHS } from '../terrains/paint/player-cloths';
import type { Cells } from './cells';
import type { CullRegion } from './cull-region';
import { HEALING_SECONDS } from './healing-times';
import { Layer } from './layer';
import { Planting } from './planting';
import { PlayerCloths } from './player-cloths';
import { LIFT } from './projection';
import { type Prop, PropBehaviour } from './prop';
import { shaderColors, shaderConstants } from './shader-constants';
import type { TerrainTextures } from './terrain-textures';
import type { Uniforms } from './uniforms';

/** How an instance shows its sprite. */
const Image = { lit: 0, glowing: 1, shadow: 2, penumbra: 3, reflection: 4 } as const;

const PROPS = {
  vertex:
    shaderConstants('BEHAVIOUR', PropBehaviour) +
    shaderConstants('IMAGE', Image) +
    shaderConstants('SECONDS', HEALING_SECONDS) +
    vertex,
  fragment,
  attributes: ['aPlace', 'aShape', 'aPose', 'aRegion', 'aLight'],
};

/** On narrower tiles, in CSS pixels, plants and the folds of a flag are specks, and there would be thousands. */
const LEAST_DETAILED = 24;
/** Cloth waves in upright strips: one for so many CSS pixels of a tile's width, and no more than this. */
const CLOTH_STRIP = { tileWidth: 18, most: 4, mostIfSparse: 2 };
/** A soft shadow is several faint ones, from suns this far apart, which a prop carries as its slope. */
const SUN_SPREAD = [-0.1, -0.05, 0, 0.05, 0.1];

/** Every sprite that only the shader moves: plants, the verge, flags, mines, lanterns and weather. */
export class Props extends Layer {
  private playerCloths: PlayerCloths | null = null;
  private readonly createPlayerCloths: () => PlayerCloths;

  constructor(
    private readonly cells: Cells,
    uniforms: Uniforms,
    private readonly textures: TerrainTextures,
  ) {
    const kind = { ...PROPS, vertex: shaderColors(textures.terrain.tones) + PROPS.vertex };
    super(kind, uniforms, textures.atlas.texture);
    this.createPlayerCloths = () => new PlayerCloths(kind, uniforms);
  }

  override draw(renderer: WebGLRenderer): void {
    super.draw(renderer);
    this.playerCloths?.draw(renderer);
  }

  override destroy(): void {
    this.playerCloths?.destroy();
    super.destroy();
  }

  /** `decorShare` is the share of the terrain's plants that is drawn. */
  lay(region: CullRegion, now: number, seed: number, decorShare: number, isBest: boolean): void {
    const { cells } = this;
    const detailed = region.tileWidth >= LEAST_DETAILED;
    // Where less than half of the decor is drawn, cloth has one fold, and a pole no shadow.
    const isSparse = decorShare < 0.5;
    const clothStrips = Math.min(
      Math.ceil(region.tileWidth / CLOTH_STRIP.tileWidth),
      isSparse ? CLOTH_STRIP.mostIfSparse : CLOTH_STRIP.most,
    );
    const props: Prop[] = [];
    const planting = new Planting(
      props,
      cells,
      this.textures.terrain,
      region,
      seed,
      detailed ? decorShare * (isBest ? 1.7 : 1) : 0,
    );
    region.eachVerge(cells, (x, y) => planting.verge(x, y));
    region.eachVerge(cells, (x, y) => planting.fence(x, y));
    region.eachCell(cells, (x, y, cell) => {
      planting.cell(x, y, cell, now);
      if (!cells.sunk)
        props.push(...this.marks(x + 0.5, y + 0.5, cell, now, region.axes.markScale, detailed));
    });
    this.clear();
    if (cells.flagColors) this.playerCloths ??= this.createPlayerCloths();
    this.playerCloths?.clear();
    for (const prop of props) {
      if (isSparse && prop.behaviour === PropBehaviour.drive) continue;
      if (isBest && prop.mirrored) this.add(prop, Image.reflection);
      else if (isBest && prop.casts)
        for (const turn of SUN_SPREAD) this.add({ ...prop, slope: turn }, Image.penumbra);
      // A pole's shadow is that of its shaft, in the middle third of its sprite.
      else if (prop.casts && prop.behaviour === PropBehaviour.drive) this.add(prop, Image.shadow, 1, 3);
      else if (prop.casts || (isBest && prop.onFloor && !prop.sprite.glows)) this.add(prop, Image.shadow);
    }
    for (const prop of props) {
      const strips = prop.behaviour === PropBehaviour.wave && detailed ? clothStrips : 1;
      const image = prop.sprite.glows ? Image.glowing : Image.lit;
      for (let strip = 0; strip < strips; strip++) this.add(prop, image, strip, strips);
    }
  }

  /** Adds `share` of the terrain's weather over what is laid, and fireflies for dusk and night. */
  layWeather(seed: number, share: number, night: boolean): void {
    const random = seededRandom(seed - 1);
    const { terrain, atlas } = this.textures;
    for (const weather of night || terrain.hasFireflies ? [terrain.weather, FIREFLIES] : [terrain.weather]) {
      const { sprites, count, fall, drift, spin, size } = weather;
      for (let made = 0; made < count * share; made++) {
        const sprite = oneOf(random, sprites);
        this.put(random(), random(), random() ** 2, random() + Number(weather === FIREFLIES))
          .put(fall, drift, spin, size)
          .put(PropBehaviour.fly, 0, (sprite.above + sprite.below) / sprite.width, 0)
          .putAll(atlas.regionOf(sprite))
          .put(0, 0, sprite.glows ? Image.glowing : Image.lit, 0);
      }
    }
  }

  /** What the game has put on a cell. */
  private marks(x: number, y: number, cell: number, now: number, scale: number, casts: boolean): Prop[] {
    const { cells } = this;
    const { pole, cloth, mine } = this.textures.terrain;
    const tile = cells.tiles[cell];
    const place = { x, y, start: (cells.starts[cell] ?? 0) - now };
    if (tile === Tile.flag || tile === Tile.wrongFlag) {
      const upright = { right: -12, up: scale > 1 ? -20 : -10, casts };
      const pose = {
        ...place,
        scale,
        ...(tile === Tile.flag ? upright : { turn: 1.15, right: -20, up: -4 }),
      };
      return [
        { ...pose, sprite: pole, behaviour: PropBehaviour.drive },
        {
          ...pose,
          sprite: PLAYER_CLOTHS[cells.flagColors?.get(cell) ?? -1] ?? cloth,
          behaviour: PropBehaviour.wave,
        },
      ];
    }
    if (tile === Tile.mine) {
      return [
        { ...place, sprite: COMMON.scorch, scale: scale * 0.9, behaviour: PropBehaviour.pop },
        { ...place, sprite: mine, scale: scale * 0.92, behaviour: PropBehaviour.mine },
      ];
    }
    if (tile === Tile.blown) {
      return [
        {
          ...place,
          sprite: COMMON.crater,
          scale: Math.sqrt(scale),
          behaviour: PropBehaviour.pop,
          up: -LIFT * 60,
        },
      ];
    }
    if (tile === Tile.hidden || !cells.lanterns.has(cell)) return [];
    // To one side, where the digit is not.
    const pose = { ...place, scale: 1.2, right: scale > 1 ? -32 : -23, up: scale > 1 ? -36 : -12 };
    return [
      { ...pose, sprite: COMMON.halo, behaviour: PropBehaviour.flicker, up: pose.up + 11 },
      { ...pose, sprite: COMMON.lantern, behaviour: PropBehaviour.pop },
    ];
  }

  /** Puts one of some upright strips of a prop. */
  private add(prop: Prop, image: number, strip = 0, strips = 1): void {
    const { cells } = this;
    const { sprite, x, y, behaviour = PropBehaviour.stand } = prop;
    const unit = (prop.scale ?? 1) / 100;
    const seen = x < 0 || y < 0 || cells.isSeen(Math.floor(x), Math.floor(y));
    const width = (sprite.width * unit) / strips;
    // Cloth hangs from its left edge, and everything else stands on its middle.
    const left = (strip - (behaviour === PropBehaviour.wave ? 0 : strips / 2)) * width;
    const cloths = this.playerCloths && PLAYER_CLOTHS.includes(sprite) ? this.playerCloths : null;
    const [u, v, across, down] = (cloths ?? this.textures).atlas.regionOf(sprite);
    (cloths ?? this)
      .put(x, y, (prop.right ?? 0) * unit, -(prop.up ?? 0) * unit - (prop.onFloor ? 0 : LIFT))
      .put(left, -sprite.above * unit, width, (sprite.above + sprite.below) * unit)
      .put(behaviour, Math.max(-9, prop.start ?? -9), prop.slope ?? 0, prop.turn ?? 0)
      .put(u + (strip * across) / strips, v, across / strips, down)
      .put(Number(seen), cells.lampAt(Math.round(x), Math.round(y)), image, sprite.sway ?? 0);
  }
}

import fragment from '../../shaders/layers/figure.frag';
import vertex from '../../shaders/layers/figure.vert';
import { type Figure, FigureBehaviour, Light, Route } from '../terrains/figures/figure';
import { Atlas } from './atlas';
import { Layer } from './layer';
import { distantDetail } from './quality';
import { shaderConstants } from './shader-constants';
import { SpriteSheet } from './sprite-sheet';
import { finish } from './steps';
import type { Uniforms } from './uniforms';

const attributes = ['aPlace', 'aShape', 'aRegion', 'aRoute', 'aBehaviour', 'aStyle'];

/** What stands and moves behind the field: stars, birds, houses, animals. The vertex shader moves it all. */
export class Figures extends Layer {
  private atlas: Atlas | null = null;

  constructor(uniforms: Uniforms) {
    const constants =
      shaderConstants('ROUTE', Route) +
      shaderConstants('BEHAVIOUR', FigureBehaviour) +
      shaderConstants('LIGHT', Light);
    super({ vertex: constants + vertex, fragment, attributes, unit: 7, later: true }, uniforms);
  }

  /** Paints and lays those that come within `reach` of the sheet's left edge. */
  lay(all: readonly Figure[], reach: number, detail: number): void {
    const comesNear = ({ inSky, x, route }: Figure) =>
      inSky || x + Math.min(0, route?.by[0] ?? 0) < reach + 40;
    const figures = all.filter(
      (figure, place) => comesNear(figure) && (!figure.minor || detail === 1 || place % 2 === 0),
    );
    this.atlas?.texture.destroy();
    const sprites = [...new Set(figures.map(({ sprite }) => sprite))];
    const atlas = new Atlas(new SpriteSheet(sprites, distantDetail(detail)));
    finish(atlas.prepare());
    this.atlas = atlas;
    this.map = atlas.texture;
    this.clear();
    for (const figure of figures) if (figure.castsShadow) this.add(figure, atlas, true);
    for (const figure of figures) this.add(figure, atlas, false);
  }

  override destroy(): void {
    this.atlas?.texture.destroy();
    super.destroy();
  }

  private add(figure: Figure, atlas: Atlas, isShadow: boolean): void {
    const { sprite, scale = 1, joint = [0, 0], route, behaviour } = figure;
    const { width, above, below } = sprite;
    this.put(figure.x, figure.y, Number(figure.inSky ?? false), Number(isShadow))
      .put((-width / 2) * scale, -above * scale, width * scale, (above + below) * scale)
      .putAll(atlas.regionOf(sprite))
      .put(route?.by[0] ?? 0, route?.by[1] ?? 0, 1 / (route?.seconds ?? 1), route?.start ?? 0)
      .put(
        FigureBehaviour[behaviour?.kind ?? 'none'],
        1 / (behaviour?.seconds ?? 1),
        behaviour?.amount ?? 0,
        behaviour?.start ?? 0,
      )
      .put(joint[0] * scale, joint[1] * scale, Route[route?.kind ?? 'stay'], Light[figure.light ?? 'lit']);
  }
}

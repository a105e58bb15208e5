import { clamp } from '../../core/clamp';
import type { Steps } from '../steps';
import { type FieldPoint, type Site, Use } from './site';

/** The cells that a tall tree would hide. */
const HIDDEN: readonly FieldPoint[] = [
  [-1, -1],
  [-1, 0],
  [0, -1],
  [-2, -2],
  [-2, -1],
  [-1, -2],
];

/** A tree on every mine: small fruit trees among people, and tall woods, with their gaps filled, far from them. */
export function* plantWoods(site: Site): Steps {
  const { random } = site;
  const isSmall = site.cells.length < 150;
  for (const cell of site.cells) {
    if (cell % site.width === 0) yield;
    const use = site.uses[cell];
    if (use === Use.crater) site.put('memorial', cell);
    if (use !== Use.tree && use !== Use.free && use !== Use.pasture) continue;
    const hides = HIDDEN.some(([dx, dy]) => site.useBy(cell, dx, dy) === Use.built);
    const wildness = hides ? 0 : clamp(((site.remoteness[cell] ?? 0) + (isSmall ? 1 : 0)) / 2.5, 0, 1);
    const kind = clamp(site.drift(cell, 0) * 1.3 - 0.15 + (random() - 0.5) * 0.22, 0, 0.999);
    if (use === Use.tree) {
      const scale = (hides ? 0.5 : 0.58 + 0.3 * wildness) * (0.88 + 0.24 * random());
      site.put(
        wildness > 0.45 ? 'forestTree' : 'orchardTree',
        cell,
        scale,
        site.scatter(0.16 * wildness),
        kind,
      );
      continue;
    }
    const woods = site.shareOf(Use.tree, cell, 1);
    const isOpen =
      use === Use.pasture || site.shareOf(Use.road, cell, 1) + site.shareOf(Use.water, cell, 1) > 0;
    if (!isOpen && woods * wildness > 0.3) {
      site.put('thicket', cell, 0.5 + 0.25 * random(), site.scatter(0.25), kind);
      continue;
    }
    if (use === Use.free && random() < 0.15 + woods)
      site.put('bush', cell, 0.7 + 0.4 * random(), site.scatter(0.28));
    const meadow = site.drift(cell, 1);
    for (let left = meadow * meadow * 5; random() < left; left--) {
      site.put('flower', cell, 0.8 + 0.4 * random(), site.scatter(0.38), kind);
    }
  }
}

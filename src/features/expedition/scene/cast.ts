import { PLAYER } from '../../../packs/inventory';
import type { PictureId } from '../../../packs/pictures';
import type { Run } from '../../../packs/run';
import type { FigureId } from '../../../packs/scene';
import { FIGURES } from './figures';

/** A figure in its place. Lengths are in hundredths of a tile's width, from the island's middle. */
export interface Actor {
  /** The same for the same figure in the next scene. */
  key: string;
  figure: FigureId;
  x: number;
  y: number;
  scale: number;
  facing: 1 | -1;
  /** In seconds: it keeps figures from idling in step. */
  phase: number;
  isGhost: boolean;
  holds: PictureId | null;
  health: { variable: string; value: number; max: number | null } | null;
}

/** What the camera keeps in sight, in tile widths from the island's middle. */
export const SUBJECT = { left: -2.15, top: -1.85, right: 2.15, bottom: 0.8 };

const ROW_WIDTH = 380;
/** Those in front may hide the sides of a large figure. */
const LARGE_SHARE = 0.66;
const FULL_SIZE = 1.2;
/** People make way for a building, unless they fight. */
const SIZE_BY_BUILDING = 0.92;

export const isFight = (figures: readonly { health: unknown }[]): boolean =>
  figures.filter(({ health }) => health).length > 1;

/** Who stands where at a run's node, in the pack's order. */
export function castOf({ node, scope, pack, inventory }: Run): Actor[] {
  const present = node.scene.filter(({ when }) => when.value(scope));
  const isLarge = ({ figure }: { figure: FigureId }) => FIGURES[figure].isLarge;
  const small = present.some(isLarge) && !isFight(present) ? SIZE_BY_BUILDING : FULL_SIZE;
  const widthOf = (one: { figure: FigureId }) =>
    FIGURES[one.figure].width * (isLarge(one) ? LARGE_SHARE * FULL_SIZE : small);
  const total = present.reduce((sum, one) => sum + widthOf(one), 0);
  const fit = Math.min(1, ROW_WIDTH / total);
  const gap = Math.min(isFight(present) ? 10 : 30, (ROW_WIDTH - total * fit) / present.length);
  const first = present.findIndex((one) => !isLarge(one));
  const [hand] = inventory.socketsOf(PLAYER);
  const held = hand && inventory.inside(hand);
  let left = -(total * fit + gap * present.length) / 2;
  return present.map((one, place) => {
    const { figure, ghost, health } = one;
    const width = widthOf(one) * fit + gap;
    const x = left + width / 2;
    left += width;
    // The island is a diamond, so the row bends towards its middle line at both ends.
    const depth = Math.max(0, 1 - (x / 215) ** 2);
    const twins = present.slice(0, place).filter((other) => other.figure === figure).length;
    const max = health === null ? null : (pack.variables.get(health)?.max?.value(scope) ?? null);
    return {
      key: figure + twins,
      figure,
      x,
      y: depth * (isLarge(one) ? -20 : 52),
      scale: fit * (isLarge(one) ? FULL_SIZE : small),
      facing: FIGURES[figure].turns && place > first ? -1 : 1,
      phase: figure.length * 0.77 + twins * 1.3,
      isGhost: ghost.value(scope) !== 0,
      holds: (held && FIGURES[figure].holding && inventory.itemOf(held.id)?.picture) ?? null,
      health: health === null ? null : { variable: health, value: scope(health), max },
    };
  });
}

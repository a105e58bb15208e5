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
  isGhost: boolean;
  health: { variable: string; value: number; max: number | null } | null;
}

/** What the camera keeps in sight, in tile widths from the island's middle. */
export const SUBJECT = { left: -2.15, top: -1.8, right: 2.15, bottom: 0.85 };

const ROW_WIDTH = 390;
const MOST_SCALE = 1.2;
/** Those in front may hide the sides of a large figure. */
const LARGE_SHARE = 0.72;

/** Who stands where at a run's node, in the pack's order. */
export function castOf({ node, scope, pack }: Run): Actor[] {
  const present = node.scene.filter(({ when }) => when.value(scope));
  const widthOf = (id: FigureId) => FIGURES[id].width * (FIGURES[id].isLarge ? LARGE_SHARE : 1);
  const total = present.reduce((sum, { figure }) => sum + widthOf(figure), 0);
  const scale = Math.min(MOST_SCALE, ROW_WIDTH / total);
  const gap = Math.min(40, (ROW_WIDTH - total * scale) / present.length);
  const first = present.findIndex(({ figure }) => !FIGURES[figure].isLarge);
  let left = -(total * scale + gap * present.length) / 2;
  return present.map(({ figure, ghost, health }, place) => {
    const width = widthOf(figure) * scale + gap;
    const x = left + width / 2;
    left += width;
    const { isLarge, turns } = FIGURES[figure];
    // The island is a diamond, so the row bends towards its middle line at both ends.
    const depth = Math.max(0, 1 - Math.abs(x) / 220);
    const max = health === null ? null : (pack.variables.get(health)?.max?.value(scope) ?? null);
    return {
      key: figure + present.slice(0, place).filter((other) => other.figure === figure).length,
      figure,
      x,
      y: depth * (isLarge ? -24 : 64),
      scale: isLarge ? Math.min(1, scale) : scale,
      facing: turns && place > first ? -1 : 1,
      isGhost: ghost.value(scope) !== 0,
      health: health === null ? null : { variable: health, value: scope(health), max },
    };
  });
}

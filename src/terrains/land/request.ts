import { paintLand } from './relief';
import type { Land } from './sheet';

export interface LandRequest {
  /** A terrain's id. */
  terrain: string;
  /** How much of the sheet is wanted, from its left edge, and the pixels for each of its units. */
  reach: number;
  density: number;
}

/** The land's colours, and under them its lights, as one picture. */
export interface PaintedLand {
  width: number;
  height: number;
  bytes: Uint8Array<ArrayBuffer>;
  /** It is coarse, and the one that was ordered is still to come. */
  isDraft?: boolean;
}

const LANDS = import.meta.glob<Land>('../*/land.ts', { eager: true, import: 'LAND' });

export function paintRequestedLand({ terrain, reach, density }: LandRequest): PaintedLand | null {
  const land = LANDS[`../${terrain}/land.ts`];
  if (!land) return null;
  const { width, height, colors } = paintLand(land, reach, density);
  return { width, height: height * 2, bytes: new Uint8Array(colors.buffer) };
}

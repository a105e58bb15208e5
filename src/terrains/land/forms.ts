import { chanceAt, crests, noise, rise } from './noise';
import { type LandSpot, mix, SHEET, scaleAt } from './sheet';

/** An oval of level ground on the sheet: its middle, and its half width and height. */
export type Oval = readonly [x: number, y: number, across: number, down: number];

/** How far a spot is from the nearest of some ovals: 0 in the middle, and 1 at the rim. */
export function awayFrom(spot: LandSpot, ovals: readonly Oval[]): number {
  let least = 99;
  for (const oval of ovals) {
    const across = (spot.x - oval[0]) / oval[2];
    const down = (spot.y - oval[1]) / oval[3];
    least = Math.min(least, across * across + down * down);
  }
  return Math.sqrt(least);
}

/** A summit: its x and its height on the sheet, and its place from the back (0) to the front (1) of the range. */
export type Peak = readonly [x: number, height: number, near: number];

/** A range on the horizon. Spurs run down from each summit, with gullies between them. */
export function mountains(spot: LandSpot, peaks: readonly Peak[]): number {
  const near = (spot.y - SHEET.horizon - 23) / 23;
  if (near >= 1) return 0;
  const x = spot.x + 14 * noise(spot.x / 70, near * 6);
  let height = 26;
  let below = 1;
  for (const peak of peaks) {
    const across = (x - peak[0]) / (peak[1] * 1.9);
    if (across > 1 || across < -1) continue;
    const down = (near - peak[2]) / 0.72;
    const away = Math.sqrt(across * across + down * down);
    if (away > 1) continue;
    const spur = Math.abs(noise((across / (away + 0.02)) * 2.1 + peak[0], away * 1.3));
    const own = peak[1] * (1 - away) ** 1.25 * (1 - spur * Math.min(0.42, away * 0.9));
    if (own > height) [height, below] = [own, away];
  }
  const crags = (crests(x / 85, near * 4.6) - 0.62) * Math.min(26, 8 + below * 50);
  return (
    (Math.min(spot.y - SHEET.top - 12, Math.max(0, height + crags)) * rise(near, 1, 0.7)) / scaleAt(spot.y)
  );
}

/** Rolling ground, about `height` high nearby. The swells grow with distance, so that they still show there. */
export function hills({ east, north, y }: LandSpot, height: number): number {
  const near = rise(y, 450, 540);
  const large = near < 1 ? (1 - near) * 5 * (0.7 + noise(east / 1700, north / 1900)) : 0;
  const small = near > 0 ? near * (0.8 + noise(east / 330 + 3, north / 400)) : 0;
  return height * Math.max(0.03, large + small);
}

/** Lowers ground of some height into lakes with winding shores. */
export function withLakes(spot: LandSpot, height: number, lakes: readonly Oval[]): number {
  const away = awayFrom(spot, lakes);
  if (away > 2.8) return height;
  const shore = away - 1 + 0.26 * noise(spot.east / 130, spot.north / 170);
  return shore < 0
    ? shore * 20
    : Math.min(shore * 20, 2) * rise(away, 2.8, 2) + height * rise(shore, 0.1, 1.5);
}

/** Colours a lake and its shore. True in the water. */
export function paintWater(spot: LandSpot, shore: number, shallow: number, deep: number): boolean {
  const { height } = spot;
  if (height > 0.9) return false;
  const water = mix(shallow, deep, -height / 9);
  spot.color = mix(water, mix(shore, spot.color, height / 0.9), (height + 0.4) / 0.5);
  spot.wooded = 0;
  return height < 0;
}

/** A patchwork of crops, some of them in rows, with trees along the hedges. `share` of it shows. */
export function paintFields(spot: LandSpot, crops: readonly number[], hedge: number, share: number): void {
  if (share <= 0) return;
  const { east, north, height } = spot;
  const along = (east * 0.8 + north * 0.42 + height * 1.4) / 210;
  const strip = Math.floor(along);
  const across = (north * 0.8 - east * 0.55 + height) / 270 + chanceAt(strip, 1);
  const plot = Math.floor(across);
  const chance = chanceAt(strip, plot);
  const border = Math.min(along - strip, 1 - along + strip, across - plot, 1 - across + plot);
  const furrow = Math.abs(((((chance * 8) % 1 < 0.5 ? along - strip : across - plot) * 12) % 1) - 0.5);
  const crop = mix(
    crops[Math.floor(chance * crops.length)] as number,
    hedge,
    furrow * 0.42 * rise(spot.y, 520, 700),
  );
  spot.color = mix(spot.color, mix(hedge, crop, 0.25 + border * 24), share);
  if (border < 0.03 && share > 0.5 && (chance * 64) % 1 < 0.6) spot.wooded = 0.6;
}

/** A lane that winds across the sheet about `y`, as how far a spot is from it in the lane's widths. */
export const fromLane = (spot: LandSpot, y: number): number =>
  Math.abs(spot.y - y - 16 * Math.sin(spot.x / 83) - 9 * Math.sin(spot.x / 47)) / 4;

/** The height of rolling land with lakes in it, under a range of mountains. */
export const valley =
  (hillHeight: number, lakes: readonly Oval[], peaks: readonly Peak[]) =>
  (spot: LandSpot): number =>
    withLakes(spot, hills(spot, hillHeight), lakes) + mountains(spot, peaks);

/** Between two colours, in broad patches with a fine grain. */
export const grassColor = ({ east, north }: LandSpot, dark: number, pale: number): number =>
  mix(dark, pale, 0.5 + 0.55 * noise(east / 60, north / 70) + 0.22 * noise(east / 5, north / 9));

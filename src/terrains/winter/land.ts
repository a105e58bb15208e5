import {
  awayFrom,
  fromLane,
  hills,
  mountains,
  type Oval,
  type Peak,
  paintWater,
  withLakes,
} from '../land/forms';
import { noise, rise } from '../land/noise';
import { type Land, mix, scaleAt } from '../land/sheet';

const PEAKS: Peak[] = [
  [20, 175, 0.1],
  [130, 110, 0.4],
  [225, 130, 0.08],
  [335, 176, 0.16],
  [440, 105, 0.45],
  [540, 170, 0.1],
  [700, 174, 0.15],
  [870, 160, 0.1],
  [1030, 174, 0.12],
  [1170, 150, 0.35],
  [1290, 100, 0.1],
  [1410, 175, 0.3],
  [1520, 174, 0.1],
];
const LAKES: Oval[] = [
  [410, 722, 135, 34],
  [1380, 640, 220, 42],
];
const CLEARINGS: Oval[] = [
  [300, 800, 300, 105],
  [1330, 790, 220, 85],
];

/** Deep snow and dark firs round frozen lakes, under high peaks. */
export const LAND: Land = {
  air: 0.9,
  heightAt(spot) {
    const drifts = spot.y > 520 ? 2.2 * (1 - Math.abs(noise(spot.east / 70, spot.north / 90))) : 0;
    return withLakes(spot, hills(spot, 36) + drifts, LAKES) + mountains(spot, PEAKS);
  },
  paint(spot) {
    const { east, north, y, height, slope } = spot;
    if (y < 446) {
      const patch = noise(spot.x / 11, y / 1.5);
      const snow = mix(0xf4f8ff, 0x586488, 0.8 * rise(slope * 0.5 + patch * 0.6, 0.85, 1.1));
      spot.color = mix(snow, 0x486880, 0.7 * rise(height * scaleAt(y) + patch * 22, 30, 16));
      return;
    }
    const wood = noise(east / 380 + 1, north / 560 + 8) + rise(y, 520, 446) * 0.4 + rise(y, 880, 960) * 0.6;
    const open = rise(awayFrom(spot, CLEARINGS), 0.95, 1.15);
    spot.color = 0xf0f6ff;
    spot.wooded = (rise(wood, 0.1, 0.35) * (0.8 - 0.5 * rise(y, 700, 880)) + 0.016) * open;
    // A sleigh's two tracks.
    if (y > 810 && y < 880) spot.color = mix(0xb4c8ec, spot.color, Math.abs(fromLane(spot, 846) - 0.6) * 3);
    if (paintWater(spot, 0xffffff, 0xb4e4f4, 0x4ca4dc))
      spot.color = mix(spot.color, 0xf0faff, 0.6 - 14 * Math.abs(noise(east / 70, north / 90)));
  },
  trees: [
    { shape: 'fir', height: 54, colors: [0x103c44, 0xe4f0ff] },
    { shape: 'fir', height: 44, colors: [0x18385c, 0xb4d0ec] },
  ],
};

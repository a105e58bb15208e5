import { awayFrom, hills, mountains, type Oval, type Peak } from '../land/forms';
import { noise, rise } from '../land/noise';
import { buttes, crater, craters } from '../land/rocks';
import { type Land, mix, scaleAt } from '../land/sheet';

const PEAKS: Peak[] = [
  [60, 105, 0.1],
  [200, 70, 0.35],
  [330, 150, 0.12],
  [500, 85, 0.3],
  [760, 125, 0.15],
  [1000, 130, 0.12],
  [1240, 70, 0.2],
  [1450, 160, 0.12],
];
const BUTTES: Oval[] = [
  [20, 452, 90, 6],
  [600, 450, 70, 5],
  [1130, 452, 100, 6],
  [1540, 455, 70, 6],
];
const BASINS: Oval[] = [
  [1370, 625, 170, 44],
  [170, 560, 130, 24],
];
const BASES: Oval[] = [
  [300, 790, 250, 66],
  [1330, 805, 170, 48],
];

/** A cratered plain of rust and dark sand, with level ground for two outposts. */
export const LAND: Land = {
  air: 0.95,
  heightAt(spot) {
    const { east, north, y } = spot;
    const far = mountains(spot, PEAKS) + buttes(spot, BUTTES, 66);
    if (y < 446) return 48 + far;
    const rough =
      y > 500 ? craters(spot, 150, 0.3) * rise(y, 540, 640) + 1.6 * noise(east / 36, north / 50) : 0;
    const pits =
      craters(spot, 900, 0.5) * rise(y, 560, 500) +
      craters(spot, 340, 0.6) +
      24 * crater(awayFrom(spot, BASINS));
    const wild = rise(awayFrom(spot, BASES), 0.8, 1.3);
    return Math.max(1, 34 + rough * (0.3 + 0.7 * wild) + (hills(spot, 14) + pits) * wild + far);
  },
  paint(spot) {
    const { east, north, y, height, slope } = spot;
    const grain = y < 470 ? 6 : 1;
    const sand =
      noise(east / 330 / grain, north / 260 / grain) + 0.25 * noise(east / 50 / grain, north / 30 / grain);
    spot.color = mix(mix(0xc45c34, 0xe48850, 0.4 + sand), 0x7c3c38, rise(sand, -0.15, -0.7) * 0.8);
    if (y < 470) {
      const layer = mix(0x8c3c34, 0xd47c50, 0.5 + noise(height / 90, east / 3000));
      spot.color = mix(spot.color, layer, rise(slope, 0.4, 0.9));
      spot.color = mix(spot.color, 0xf8e4dc, rise(height * scaleAt(y) + sand * 16, 92, 104));
      return;
    }
    // Rims are pale, and frost lies in the deepest hollows.
    spot.color = mix(mix(spot.color, 0xf0a870, slope * 0.9), 0xd8d0e0, rise(height + sand * 9, 14, 6) * 0.85);
    spot.wooded = y > 560 ? (0.03 + 0.3 * rise(sand, -0.2, -0.6)) * rise(awayFrom(spot, BASES), 0.7, 1.1) : 0;
  },
  trees: [
    { shape: 'stone', height: 8, colors: [0x48242c, 0xa05c48] },
    { shape: 'stone', height: 4, colors: [0x6c3430, 0xd08858] },
  ],
};

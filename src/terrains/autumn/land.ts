import { awayFrom, grassColor, type Oval, type Peak, paintFields, paintWater, valley } from '../land/forms';
import { noise, rise } from '../land/noise';
import { type Land, mix, scaleAt } from '../land/sheet';

const PEAKS: Peak[] = [
  [30, 120, 0.1],
  [150, 78, 0.4],
  [290, 128, 0.12],
  [390, 80, 0.45],
  [540, 110, 0.1],
  [750, 125, 0.15],
  [1000, 120, 0.12],
  [1150, 96, 0.35],
  [1290, 70, 0.1],
  [1420, 110, 0.35],
  [1520, 140, 0.1],
];
const LAKES: Oval[] = [
  [400, 790, 230, 50],
  [1400, 640, 230, 44],
  [1250, 486, 240, 11],
];
const MEADOWS: Oval[] = [
  [160, 800, 120, 70],
  [400, 850, 260, 60],
  [1320, 800, 210, 72],
];
const CROPS = [0xecc458, 0xa86c3c, 0xd8a044, 0xa8ac44, 0xf0d478, 0x8c9c40];

/** Wooded hills in their brightest leaves, with stubble fields and long lakes between them. */
export const LAND: Land = {
  air: 1.1,
  heightAt: valley(40, LAKES, PEAKS),
  paint(spot) {
    const { east, north, y, height, slope } = spot;
    if (y < 446) {
      const patch = noise(spot.x / 18, y / 1.6);
      const up = height * scaleAt(y) + 10 * patch + slope * 12;
      spot.color = mix(mix(0xb85c2c, 0xd09838, 0.5 + patch), 0x9084a8, rise(up, 44, 70));
      return;
    }
    const meadow = awayFrom(spot, MEADOWS);
    const wood = noise(east / 460 + 2, north / 620 + 4) + rise(y, 540, 446) * 0.5 + rise(y, 870, 950);
    const forest = rise(wood, -0.02, 0.1) * rise(meadow, 0.95, 1.15);
    spot.color = grassColor(spot, 0xa8a040, 0xe0b850);
    paintFields(spot, CROPS, 0x845428, rise(meadow, 0.95, 1) * (1 - forest));
    spot.color = mix(spot.color, 0x8c4420, forest);
    spot.wooded += forest * 0.85;
    paintWater(spot, 0xd8c090, 0x5c9ca8, 0x285c9c);
  },
  trees: [
    { shape: 'fir', height: 52, colors: [0x183830, 0x4c7844] },
    { shape: 'round', height: 40, colors: [0x701c24, 0xf05830] },
    { shape: 'round', height: 42, colors: [0x94381c, 0xffa42c] },
    { shape: 'round', height: 38, colors: [0xa46c1c, 0xffe058] },
  ],
};

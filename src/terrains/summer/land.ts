import {
  awayFrom,
  fromLane,
  grassColor,
  type Oval,
  type Peak,
  paintFields,
  paintWater,
  valley,
} from '../land/forms';
import { noise, rise } from '../land/noise';
import { type Land, mix, scaleAt } from '../land/sheet';

const PEAKS: Peak[] = [
  [-10, 150, 0.1],
  [110, 112, 0.36],
  [235, 105, 0.1],
  [335, 170, 0.14],
  [420, 96, 0.45],
  [520, 135, 0.1],
  [680, 165, 0.15],
  [860, 140, 0.1],
  [1030, 175, 0.12],
  [1170, 120, 0.35],
  [1290, 90, 0.1],
  [1400, 150, 0.3],
  [1510, 182, 0.1],
];
const LAKES: Oval[] = [
  [440, 716, 170, 40],
  [1370, 622, 250, 46],
  [150, 492, 190, 13],
];
const PASTURES: Oval[] = [
  [290, 815, 290, 78],
  [1330, 790, 190, 62],
];
const CROPS = [0x8cc444, 0xecd060, 0x62ac44, 0xb4d454, 0x7ab848, 0xdcbc54, 0x58a044, 0xa4cc50];

/** A green valley of fields and lakes, under snowy mountains. */
export const LAND: Land = {
  air: 1,
  heightAt: valley(30, LAKES, PEAKS),
  paint(spot) {
    const { east, north, y, height, slope } = spot;
    if (y < 446) {
      const up = height * scaleAt(y) + 12 * noise(spot.x / 22, y / 2.2);
      const rock = mix(0x38785c, 0x7884b0, rise(up + slope * 8, 36, 58));
      spot.color = mix(rock, 0xffffff, rise(up - slope * 6, 74, 80));
      return;
    }
    const pasture = awayFrom(spot, PASTURES);
    const wood = noise(east / 420 + 7, north / 600) + rise(y, 520, 446) * 0.5 + rise(y, 880, 960) * 0.7;
    const forest = rise(wood, 0.28, 0.4) * rise(pasture, 1, 1.2);
    spot.color = grassColor(spot, 0x62ac3c, 0x9cd04c);
    paintFields(spot, CROPS, 0x3c8038, rise(pasture, 0.95, 1) * (1 - forest));
    spot.color = mix(spot.color, 0x2c6c3c, forest);
    spot.wooded += forest;
    if (y > 790 && y < 860) spot.color = mix(0xecd8a0, spot.color, fromLane(spot, 826) * 3 - 2);
    paintWater(spot, 0xe8dca8, 0x58c4d0, 0x1c78d0);
  },
  trees: [
    { shape: 'fir', height: 50, colors: [0x14483c, 0x3c8c50] },
    { shape: 'round', height: 40, colors: [0x1c5c38, 0x7cc044] },
    { shape: 'round', height: 36, colors: [0x2c7438, 0xb4dc54] },
  ],
};

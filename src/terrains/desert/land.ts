import { awayFrom, type Oval, paintWater, withLakes } from '../land/forms';
import { noise, rise } from '../land/noise';
import { buttes } from '../land/rocks';
import { type Land, type LandSpot, mix, scaleAt } from '../land/sheet';

const BUTTES: Oval[] = [
  [40, 446, 80, 6],
  [236, 440, 20, 3],
  [366, 444, 50, 5],
  [560, 434, 70, 3],
  [820, 436, 90, 3],
  [1130, 436, 70, 3],
  [1375, 442, 17, 3],
  [1480, 450, 70, 7],
];
const OASES: Oval[] = [
  [190, 752, 84, 20],
  [1330, 800, 110, 24],
];
/** Level ground: the caravan's way, and round the pyramids. */
const PLAINS: Oval[] = [
  [330, 800, 330, 44],
  [1380, 660, 220, 46],
  [420, 710, 130, 40],
];
/** Where each stands on the sheet, and its height there. */
const PYRAMIDS = [
  [1340, 650, 104],
  [1470, 628, 64],
  [430, 716, 66],
] as const;

function dunes(spot: LandSpot): number {
  // They shrink with distance more slowly than other things, or the far ones would be specks.
  const scale = scaleAt(spot.y);
  const size = 0.25 + 0.75 * scale;
  const x = (spot.x - 800) / (0.6 + 0.4 * scale);
  const z = 640 * Math.log(size);
  const wave = x / 250 + 0.62 * noise(x / 330, z / 170) + 0.1 * noise(x / 130, z / 70);
  const share = wave - Math.floor(wave);
  // A long slope to windward, and a steep one behind a slightly rounded crest.
  const [windward, lee] = [share / 0.6, (1 - share) / 0.4];
  const side = Math.max(0, (windward + lee - Math.hypot(windward - lee, 0.07)) / 2);
  const tall = Math.max(4, 40 + 44 * noise(x / 260 + 9, z / 150));
  return (size / scale) * tall * side * side * (1.6 - 0.6 * side);
}

function pyramids({ east, north, y }: LandSpot): number {
  let height = 0;
  if (y < 570 || y > 780) return height;
  for (const pyramid of PYRAMIDS) {
    const scale = scaleAt(pyramid[1]);
    const away = north - 1000 / scale;
    const across = east - ((pyramid[0] - 800) * north) / 1000;
    height = Math.max(
      height,
      pyramid[2] / scale - Math.abs(across * 0.78 + away * 0.12) - Math.abs(away * 0.9 - across * 0.16),
    );
  }
  return height;
}

/** A sea of dunes, with red buttes beyond it, pyramids and two oases. */
export const LAND: Land = {
  air: 0.85,
  heightAt(spot) {
    const sand =
      3 + dunes(spot) * (0.08 + 0.92 * rise(awayFrom(spot, PLAINS), 0.8, 1.7)) * rise(spot.y, 425, 470);
    return Math.max(withLakes(spot, sand, OASES), pyramids(spot) || -Infinity) + buttes(spot, BUTTES, 125);
  },
  paint(spot) {
    const { east, north, y, height, slope } = spot;
    spot.color = mix(0xe8a458, 0xffd490, 0.3 + height / 70);
    if (y < 464) {
      const layer = mix(0xb8543c, 0xe89460, 0.5 + noise(height / 75, east / 2600));
      spot.color = mix(spot.color, layer, rise(height * scaleAt(y) + slope * 5, 14, 34));
    } else if (pyramids(spot) > Math.max(4, height - 2)) {
      spot.color = mix(0xffe4b0, 0xd8a870, 0.7 * ((height / 9) % 1) ** 3);
    } else if (y > 620) {
      const ripple = Math.sin(east / 2.6 + north / 3.4 + 7 * noise(east / 50, north / 60));
      spot.color = mix(spot.color, 0xd08848, (0.1 + 0.1 * ripple) * rise(y, 620, 820));
      const green = rise(awayFrom(spot, OASES) + 0.3 * noise(east / 24, north / 36), 1.6, 1.25);
      spot.color = mix(spot.color, 0x7cac44, green);
      spot.wooded = green * 1.3 + 0.004;
      paintWater(spot, 0xf4e4b0, 0x50dcc8, 0x1090c0);
    }
  },
  trees: [{ shape: 'round', height: 13, colors: [0x2c6438, 0x9cc050] }],
};

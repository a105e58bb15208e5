import type { PictureId } from '../../../packs/pictures';

/** A path on a 32 px grid. With a width it is a line of that width, and otherwise it is filled. */
export type Shape = readonly [colour: string, path: string, width?: number];

const WHITE = '#fff6e3';
const STEEL = '#bccadb';
const IRON = '#71829c';
const DARK = '#343c4e';
const RED = '#ef5350';
const ORANGE = '#f08a3c';
const GOLD = '#ffcc45';
const WOOD = '#bf834b';
const GREEN = '#5cb85c';
const BLUE = '#3f8cf0';
const ICE = '#a5e9ff';
const VIOLET = '#b07cf5';
const SHADE = '#0004';
const SHINE = '#fffa';

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 0-.01z`;

/** Each picture's shapes, from the back to the front. */
export const DRAWINGS: Record<PictureId, readonly Shape[]> = {
  detector: [
    [GOLD, oval(12, 24, 8, 4), 3],
    [STEEL, 'M12 24 23 4h5', 2],
    [GREEN, 'M16 9l8 3-2 6-8-3z'],
    [WHITE, 'M19 13h0', 3],
  ],
  woodpecker: [
    [WHITE, oval(9, 26, 5, 2), 2],
    [WOOD, 'M9 26 21 9', 3],
    [GOLD, 'M19 6l11 5-10 1z'],
    [RED, 'M9 4l9-1c7 1 6 11 0 11-4 0-5-4-4-6z'],
    [WHITE, 'M19 8h0', 4],
    [DARK, 'M19 8h0', 2],
  ],
  twin_detector: [
    [ORANGE, oval(8, 25, 5, 3) + oval(24, 25, 5, 3), 3],
    [STEEL, 'M8 25l8-9 8 9M16 16V3m-4 0h8', 2],
    [BLUE, 'M11 8h10v8H11z'],
    [WHITE, 'M14 12h0m4 0h0', 3],
  ],
  spring: [
    [IRON, 'M23 6 9 13m14 0L9 20m14 0L9 27', 2],
    [STEEL, `${oval(16, 6, 9, 3)}M9 13q7 5 14 0M9 20q7 5 14 0M8 27q8 4 16 0`, 2],
  ],
  coil: [
    [WHITE, oval(16, 25, 11, 4)],
    [ORANGE, 'M8 8h16v15q-8 5-16 0z'],
    [SHADE, 'M8 13q8 4 16 0M8 16q8 4 16 0M8 19q8 4 16 0', 1],
    [ORANGE, 'M24 20q6-1 5-7', 1],
    [WHITE, oval(16, 7, 11, 4)],
    [DARK, oval(16, 7, 3, 1)],
  ],
  ice_coil: [
    [ICE, 'M5 24l3 6 3-3 3 4 3-3 5 3 5-7-11-4z'],
    [BLUE, 'M8 8h16v15q-8 5-16 0z'],
    [WHITE, 'M16 14v9m-4-7 8 5m0-5-8 5', 1.5],
    [ICE, oval(16, 7, 11, 4)],
    [DARK, oval(16, 7, 3, 1)],
  ],
  potato: [
    [STEEL, 'M11 15 9 5M6 6l6-1', 2],
    [ORANGE, 'M20 14l3-10m-3-1 6 2', 2],
    [WOOD, 'M3 21c0-8 8-7 13-9 15-3 17 12 6 15S3 29 3 21z'],
    [SHADE, 'M9 21h1m6-3h0m3 5h1m4-5h0', 2],
    [SHINE, 'M7 17l3-1', 1],
  ],
  battery: [
    [STEEL, 'M13 3h6v4h-6z'],
    [RED, 'M9 6h14v23H9z'],
    [GOLD, 'M9 6h14v5H9z'],
    [SHADE, 'M21 6h2v23h-2z'],
    [WHITE, 'M17 14l-4 7h3l-1 5 4-7h-3z'],
  ],
  isotope: [
    ['#9f4', 'M8 8h16v17H8z'],
    [IRON, 'M7 5h18v3H7zm0 20h18v4H7zm7-23h4v3h-4z'],
    [DARK, 'M16 17l-6-1 3-4zm0 0 6-1-3-4zm0 0 3 5h-6z'],
    [GOLD, 'M2 12l2 1m-2 8 2-1m26-8-2 1m2 8-2-1', 1.5],
  ],
  tape: [
    [BLUE, 'M14 22h16l-2 3 2 3H14z'],
    [BLUE, oval(14, 16, 12)],
    [SHADE, oval(14, 16, 9), 1],
    [WHITE, oval(14, 16, 6)],
    [DARK, oval(14, 16, 4)],
  ],
  valve: [
    [GOLD, 'M12 26v4m4-4v4m4-4v4', 1.5],
    [ICE, 'M9 22V11q0-6 6-7l1-2 1 2q6 1 6 7v11z'],
    [ORANGE, 'M16 12v8', 8],
    [WHITE, 'M14 20v-8l2 3 2-3v8', 1],
    [IRON, 'M9 22h14v4H9z'],
  ],
  jacket: [
    [GREEN, 'M12 5 5 8 2 23l5 1 2-8v12h14V16l2 8 5-1-3-15-7-3z'],
    [SHADE, 'M9 14h14M9 19h14M9 24h14M16 8v20', 1],
    [WOOD, 'M12 5l4 5 4-5', 3],
    [GOLD, 'M16 14h0m0 5h0m0 5h0', 2],
  ],
  boards: [
    [WOOD, 'M12 10h12l6 15H12z'],
    [IRON, 'M12 26v3m7-3v3', 3],
    [GOLD, 'M16 6h0', 7],
    [WHITE, 'M7 11h15l1 15H4z'],
    [RED, 'M10 12V9m10 3V9', 2],
    [ORANGE, 'M9 18c0-4 10-4 10 0zm0 5h10z'],
    [GREEN, 'M8 20.5h12', 1.5],
  ],
  spacesuit: [
    [STEEL, 'M3 29c0-13 26-13 26 0z'],
    [WHITE, oval(16, 12, 10, 9)],
    [DARK, 'M13 12h6', 9],
    [ICE, 'M12 11l2-1', 2],
    [ORANGE, 'M11 21h10M7 25v3m18-3v3', 2],
    [BLUE, 'M13 25h6v3h-6z'],
  ],
  pan: [
    [WOOD, 'M20 12l8-8', 4],
    [IRON, oval(13, 19, 11, 10)],
    [DARK, oval(13, 19, 8, 7)],
    [WHITE, 'M8 19c1-7 11-4 10 1s-11 4-10-1z'],
    [GOLD, 'M13 19h0', 5],
  ],
  manhole: [
    [IRON, oval(16, 18, 14, 11)],
    [STEEL, oval(16, 15, 14, 11)],
    [IRON, `${oval(16, 15, 10, 8)}M7 12h18M7 18h18M12 8v14m8-14v14`, 1.5],
    [DARK, 'M15 15h2', 2],
  ],
  jar: [
    ['#3a8f8a', 'M11 7 7 12v15l2 2h14l2-2V12l-4-5z'],
    [RED, 'M10 3h12v4H10z'],
    ['#ef66', 'M13 15h0m7 4h0m-7 5h0', 8],
    ['#ef6', 'M13 15h0m7 4h0m-7 5h0', 4],
    [SHINE, 'M21 11l2 2', 1],
  ],
  headlight: [
    [IRON, 'M11 22v6m-4 0h8', 3],
    [STEEL, 'M17 5C-2 6-2 24 17 25z'],
    [GOLD, oval(17, 15, 5, 10)],
    [WHITE, oval(18, 15, 2, 5)],
    [GOLD, 'M25 8l4-3m-3 10h4m-5 7 4 3', 2],
  ],
  bottle: [
    [GREEN, 'M5 10l5 4 3-9 5 7 4-4 2 5 3-2v12c0 8-22 8-22 0z'],
    [SHADE, oval(16, 22, 9, 4)],
    [SHINE, 'M8 17v4m6 1q3-2 6 0', 1.5],
  ],
  spectacles: [
    [GOLD, 'M3 16l5-9h3m18 9-5-9h-3m-7 11q2-2 4 0', 1.5],
    [ICE, oval(8, 19, 6) + oval(24, 19, 6)],
    [GOLD, oval(8, 19, 6) + oval(24, 19, 6), 1.5],
    [WHITE, 'M6 19l3-3m13 3 3-3', 1.5],
  ],
  prism: [
    [RED, 'M19 14l11-4', 2],
    [GOLD, 'M19 15h11', 2],
    [GREEN, 'M19 16l11 4', 2],
    [VIOLET, 'M14 3 2 24l15 5 9-6z'],
    [SHADE, 'M14 3l3 26 9-6z'],
    [SHINE, 'M12 11 7 21', 1.5],
  ],
  kite: [
    [WHITE, 'M10 21c-8 0 2 9-7 8', 1.5],
    [RED, 'M28 3 13 5l-3 16 16-3z'],
    [GOLD, 'M28 3 13 5l7 6zM10 21l10-10 6 7z'],
    [BLUE, 'M3 22l7 6v-4l-7 2z'],
  ],
  drone: [
    [IRON, 'M7 9v6h18V9M12 22l-3 5m11-5 3 5', 2],
    [ICE, oval(7, 8, 5, 1) + oval(25, 8, 5, 1)],
    [GOLD, oval(16, 18, 9, 6)],
    [DARK, 'M13 13q-2 5 0 10m5-10q-2 5 0 10m4-6h0', 2.5],
  ],
  theodolite: [
    [WOOD, 'M7 29l9-13 9 13m-9-13v14', 2],
    [GOLD, 'M12 9h8v8h-8z'],
    [WHITE, 'M4 7l20-3v8L4 10z'],
    [GOLD, 'M16 8h0', 5],
    [BLUE, oval(25, 8, 2, 4)],
  ],
  map: [
    [WHITE, 'M3 8l8-3 10 3 8-3v19l-8 3-10-3-8 3z'],
    ['#0002', 'M11 5l10 3v19l-10-3z'],
    [RED, 'M7 21l6-8 6 6 6-8', 2],
    [BLUE, 'M7 21h0m6-8h0m12-2h0', 4],
  ],
  shovel: [
    [WOOD, 'M12 20 24 8', 3],
    [RED, 'M22 5l5 5 3-3-5-5z', 2],
    [STEEL, 'M9 14l9 9c-4 6-9 7-15 6-1-6 0-11 6-15z'],
    [SHADE, 'M14 19l4 4c-4 6-9 7-15 6z'],
  ],
  magnet: [
    [RED, 'M8 22v-9a8 8 0 0 1 16 0v9', 7],
    [STEEL, 'M5 21h6v6H5zm16 0h6v6h-6z'],
    [SHINE, 'M7 12q1-6 6-7', 1.5],
    [GOLD, 'M17 17l-2 5h2l-2 6', 1.5],
  ],
  horseshoe: [
    [GOLD, 'M7 5h3C-3 34 35 34 22 5h3', 5],
    [DARK, 'M8 12h0m0 7h0m4 6h0m8 0h0m4-6h0m0-7h0', 1.7],
  ],
  slipper: [
    [WHITE, 'M6 23 26 14', 9],
    [WOOD, 'M17 17l9-4', 6],
    [RED, 'M2 22c0-7 8-11 13-10l5 8-13 5q-5 0-5-3z'],
    [SHINE, 'M6 17l4 6m1-9 4 7M5 21l11-5', 1],
  ],
  shocker: [
    [STEEL, 'M10 14V7m12 7V7', 2],
    [GOLD, 'M9 13h14v6l-3 2v9h-8v-9l-3-2z'],
    [DARK, 'M13 24h6m-6 3h6', 1.5],
    [RED, 'M16 17h0', 4],
    [ICE, 'M10 6l4-4 1 7 4-6 3 3', 1.5],
  ],
  stapler: [
    [IRON, 'M4 25h24v-5', 4],
    [STEEL, 'M6 15l21 5', 3],
    [RED, 'M6 10l21 7', 6],
    [SHINE, 'M6 9l10 3', 1],
  ],
  blowtorch: [
    [WOOD, 'M22 17h6v8h-6', 2],
    [STEEL, 'M18 16V8m-5 0h11', 4],
    [BLUE, 'M11 19c0-6 13-6 13 0v10H11z'],
    [WHITE, 'M11 21h13v3H11z'],
    [ORANGE, 'M12 8C10 0 5 6 1 4c1 7 9 11 11 4z'],
    [GOLD, 'M9 8H7', 3],
  ],
  mop: [
    [VIOLET, 'M14 17 25 3', 3],
    [WHITE, 'M11 16 3 23m10-5-6 8m8-7-3 9m5-8v9', 3],
    [GOLD, 'M10 15l8 5', 3],
    [GOLD, 'M26 14l1 3 3 1-3 1-1 3-1-3-3-1 3-1z'],
  ],
  railgun: [
    [WOOD, 'M8 12 4 24', 5],
    [VIOLET, 'M13 13h12l2 14q-4-3-7 0-4-3-8 0z'],
    [SHADE, 'M17 14v11m5-11 1 11', 1],
    [GOLD, 'M3 10h24', 3],
    [ICE, 'M14 7v6m5-6v6m5-6v6', 2],
    [GOLD, 'M28 10h0', 5],
  ],
  staples: [
    [STEEL, 'M8 16V8h8v8m3 0 2-11 6 1-2 10', 1.5],
    [GREEN, 'M4 15h24v13H4z'],
    [SHADE, 'M23 15h5v13h-5z'],
    [WHITE, 'M9 24v-5h9v5', 2],
  ],
  dumplings: [
    [WHITE, oval(10, 15, 6, 5) + oval(22, 15, 6, 5) + oval(16, 9, 6, 5)],
    [WOOD, 'M6 14q5-6 10 1 5-7 10-1M14 6v2m4-2v2', 1],
    [BLUE, 'M3 18h26c0 13-26 13-26 0z'],
    [ICE, 'M10 22h0m6 1h0m6-1h0', 2],
  ],
  hamster: [
    [STEEL, `${oval(16, 15, 12)}M10 26l-3 4h18l-3-4`, 2],
    [ORANGE, oval(16, 18, 8, 7) + oval(11, 11, 2) + oval(21, 11, 2)],
    [WHITE, oval(16, 21, 5, 3)],
    [DARK, 'M13 16h0m6 0h0m-3 3h0', 2],
  ],
  rod: [
    [STEEL, 'M12 28V9m-4 9h8', 2],
    [ORANGE, 'M12 10h0', 6],
    [RED, 'M3 29l9-7 9 7z'],
    [GOLD, 'M29 2l-9 3 2 2-5 4 10-3-2-2z'],
  ],
  engine: [
    [IRON, 'M22 12V6h3M7 26v3m17-3v3', 3],
    [ORANGE, 'M3 13h25v13H3z'],
    [RED, 'M6 9h10v3H6z'],
    [DARK, 'M19 17h6m-6 3h6m-6 3h6', 1.5],
    [DARK, 'M10 20h0', 9],
    [STEEL, 'M10 20h0M29 3h0', 4],
  ],
};

import { along, at, fill, haze, linear, oval, stroke, times } from '../paint/pen';
import type { Pen, Sprite } from '../terrain';
import { smoke } from './air';
import { type Figure, type FigurePlacement, sprite } from './figure';

/** The middle of each window. */
type Windows = readonly (readonly [x: number, y: number])[];

export interface Building {
  body: Sprite;
  /** Its windows alight, with their glow and what they spill on the ground. */
  lamps: Sprite;
  chimney?: readonly [x: number, y: number];
}

const panes = (windows: Windows) => windows.map(([x, y]) => `M${x - 1.8} ${y - 2.3}h3.6v4.6h-3.6Z`).join('');

export function building(
  width: number,
  above: number,
  windows: Windows,
  paint: (pen: Pen) => void,
): Building {
  return {
    body: sprite(width, above, 8, (pen) => {
      haze(pen, 0, 1, width / 2, 7, '#10203070');
      paint(pen);
      fill(pen, panes(windows), '#40485c');
    }),
    lamps: sprite(width + 36, above, 20, (pen) => {
      haze(pen, 0, 5, width / 2 + 18, 15, '#ff9c3868');
      for (const [x, y] of windows) haze(pen, x, y, 10, 10, '#ff902c90');
      fill(pen, panes(windows), '#ffd878');
    }),
  };
}

export const built = (
  { body, lamps, chimney }: Building,
  place: FigurePlacement,
  smokes = true,
): Figure[] => [
  { ...place, sprite: body, castsShadow: true },
  {
    ...place,
    sprite: lamps,
    light: 'lamp',
    behaviour: { kind: 'twinkle', seconds: 3, amount: 0.14, start: place.x / 7 },
  },
  ...(chimney && smokes ? smoke(place, chimney) : []),
];

const shaded = (color: string) => along([color, '#384068'], 0.3);

function house(pen: Pen, walls: string, roof: readonly string[]): void {
  fill(pen, 'M-20 0V-14L-10-25 0-13V3Z', walls);
  fill(pen, 'M0 3V-13L23-15V-1Z', shaded(walls));
  fill(pen, 'M-11-27 14-29 26-14 0-11Z', linear(pen, 14, -10, 6, -29, roof));
  times(3, (share) => stroke(pen, `M${share * 6 - 8.5} ${share * 8.5 - 23}l25-2.5`, '#30182018', 0.8));
  stroke(pen, 'M-22-13-11-26.5 0-11.5', along(roof, 0), 2.2);
  fill(pen, 'M8-34h5v9l-5-1.5Z', '#8c6454');
  fill(pen, 'M-8.5 1.7V-8h5V2.4Z', '#6c4430');
}

export const cottage = (walls: string, roof: readonly string[]): Building => ({
  ...building(
    56,
    36,
    [
      [-14.5, -7],
      [-10, -17],
      [6.5, -5.5],
      [16.5, -6.5],
    ],
    (pen) => house(pen, walls, roof),
  ),
  chimney: [10.5, -35],
});

export const church = (walls: string, roof: readonly string[]): Building =>
  building(
    72,
    84,
    [
      [-19, -42],
      [-19, -22],
      [15, -6],
      [25, -7],
    ],
    (pen) => {
      at(pen, 8, 0, 1, () => house(pen, walls, roof));
      fill(pen, 'M-26 1V-51H-12V4Z', walls);
      fill(pen, 'M-12 4V-51L-5-52V2Z', shaded(walls));
      fill(pen, 'M-28-50-16-82-12-48Z', along(roof, 1));
      fill(pen, 'M-12-48-16-82-3-51Z', along(roof, 0));
      fill(pen, 'M-22 2V-7Q-19-12-16-7V3Z', '#6c4430');
    },
  );

const MILL = building(
  44,
  74,
  [
    [0, -24],
    [-1, -39],
  ],
  (pen) => {
    fill(pen, 'M-16 0-10-54H10L16 0Q0 6-16 0', linear(pen, -10, 0, 15, 0, ['#fff8e8', '#f0e4d4', '#a8a4b0']));
    fill(
      pen,
      'M-13-52Q-10-70 0-72 10-70 13-52 0-48-13-52',
      linear(pen, -10, 0, 12, 0, ['#d86440', '#8c3428']),
    );
    fill(pen, 'M-4 3V-8Q0-14 4-8V3', '#6c4430');
  },
);
const SAILS = sprite(96, 48, 48, (pen) => {
  const sail = () => {
    fill(pen, 'M0-10H9L11-46H0', '#fffaf0');
    stroke(pen, 'M0-10H9L11-46H0M0-19H9.5M0-28H10M0-37H10.5M5-10V-46', '#a88460', 0.7);
    stroke(pen, 'M0 0V-47', '#6c4830', 1.8);
  };
  times(4, (_, step) => at(pen, 0, 0, 1, sail, (step * Math.PI) / 2));
  oval(pen, 0, 0, 3, 3, '#543424');
});

export const windmill = (place: FigurePlacement): Figure[] => [
  ...built(MILL, place),
  { ...place, sprite: SAILS, joint: [0, -56], behaviour: { kind: 'spin', seconds: 10 }, castsShadow: true },
];

/** Each tower's middle, half width and height. */
const TOWERS = [
  [14, 7, 74],
  [-10, 12, 88],
  [-42, 9, 48],
  [40, 10, 44],
] as const;

const CASTLE = building(
  112,
  120,
  [
    ...TOWERS.map(([x, , tall]) => [x, 12 - tall] as const),
    [-14, -56],
    [-6, -56],
    [-42, -18],
    [40, -16],
    [22, -18],
  ],
  (pen) => {
    for (const [step, [x, reach, tall]] of TOWERS.entries()) {
      if (step === 2) {
        fill(pen, 'M-42 1V-28H40V1Q0 5-42 1', linear(pen, 0, -28, 0, 4, ['#e8d0b0', '#b89888']));
        times(9, (share) => fill(pen, `M${share * 62 - 33} -32h4.4v5h-4.4`, '#ecd8b8'));
        fill(pen, 'M-8 3V-10Q-1-22 6-10V3', '#503838');
      }
      const shading = (tones: readonly string[]) => linear(pen, x - reach, 0, x + reach, 0, tones);
      fill(
        pen,
        `M${x - reach} ${step < 2 ? 0 : 3}V${-tall}h${reach * 2}V${step < 2 ? 0 : 3}`,
        shading(['#fff0d0', '#e4c8a8', '#9c8088']),
      );
      fill(
        pen,
        `M${x - reach - 3} ${1 - tall}L${x} ${-tall - reach * 2.5} ${x + reach + 3} ${1 - tall}q${-reach - 3} 4 ${-2 * reach - 6} 0`,
        shading(['#7c8cbc', '#3c4070']),
      );
    }
  },
);
const PENNANT = sprite(30, 11, 1, (pen) => {
  stroke(pen, 'M0 0V-10', '#504040', 0.8);
  fill(pen, 'M0-10 14-7 0-4', '#e83038');
});

export const castle = (place: FigurePlacement): Figure[] => [
  ...built(CASTLE, place),
  ...TOWERS.map(
    ([x, reach, tall]): Figure => ({
      ...place,
      sprite: PENNANT,
      joint: [x, 1 - tall - reach * 2.5],
      behaviour: { kind: 'wave', seconds: 0.9, amount: 0.22, start: x / 9 },
    }),
  ),
];

import { flock, glints, moon, smoke, stars } from '../figures/air';
import { built, castle, cottage, windmill } from '../figures/buildings';
import { type Figure, type FigurePlacement, several, sprite } from '../figures/figure';
import { boat, DEER, lamp, walking } from '../figures/travellers';
import { HAYSTACK } from '../paint/country';
import { fill, haze, linear, oval, stroke, times } from '../paint/pen';

const SPAN = 36;

/** One arch of the viaduct, and its image in the water. */
const ARCH = sprite(SPAN + 1, 42, 20, (pen) => {
  const path = 'M-19 0V-38H19V0H13V-18A13 13 0 0 0-13-18V0Z';
  fill(pen, 'M-14 0V-18A14 14 0 0 1 0-32L3-30A12 12 0 0 0-9.5-18V-1.5Z', '#8c7470');
  fill(pen, path, linear(pen, 0, -38, 0, 0, ['#f0d8b4', '#c4a48c']));
  fill(pen, 'M-19-41H19V-37.5H-19', '#fff0d0');
  fill(pen, 'M-19-37.5H19V-36H-19', '#94787060');
  fill(pen, 'M-19 0V20H-13V0ZM19 0V20H13V0Z', linear(pen, 0, 0, 0, 20, ['#54486070', '#54486000']));
});
const ENGINE = sprite(40, 23, 1, (pen) => {
  stroke(pen, 'M-4-9H12', linear(pen, 0, -13, 0, -4, ['#48a078', '#1c4c40']), 9);
  fill(pen, 'M-17-3V-18H-6V-3Z', '#246850');
  fill(pen, 'M-19-18H-4V-20H-19ZM9-13 8-21H14L13-13ZM-18-5H16L19 0H-18Z', '#2c2830');
  fill(pen, 'M-14-15h5v5h-5Z', '#ffd878');
  times(3, (share) => oval(pen, share * 19 - 11, -3, 3.4, 3.4, '#c83830'));
});
const CARRIAGE = sprite(36, 18, 1, (pen) => {
  fill(pen, 'M-16-3V-15H16V-3Z', '#a02c38');
  stroke(pen, 'M-16-16H16M-18-3.5H18', '#383038', 2);
  times(4, (share) => fill(pen, `M${share * 22 - 13}-13h4v5h-4Z`, '#fff0c8'));
  for (const x of [-10, 10]) oval(pen, x, -2, 2.3, 2.3, '#282028');
});
const CARRIAGE_LAMPS = sprite(44, 22, 2, (pen) => {
  haze(pen, 0, -10, 22, 11, '#ff902c80');
  times(4, (share) => fill(pen, `M${share * 22 - 13}-13h4v5h-4Z`, '#ffb848'));
});

/** The viaduct crosses the valley from beyond the left of the sheet to under the field. */
function railway(y: number): Figure[] {
  const train: FigurePlacement = {
    x: -40,
    y,
    route: { kind: 'pass', by: [900, 0], seconds: 30, start: 0.42 },
  };
  return [
    ...several(24, (step) => ({ sprite: ARCH, x: 20 + step * SPAN, y })),
    { ...train, sprite: ENGINE, joint: [0, -41] },
    { ...train, sprite: lamp('#ffc860'), joint: [17, -50], light: 'lamp' },
    ...[-37, -72, -107].flatMap((x): Figure[] => [
      { ...train, sprite: CARRIAGE, joint: [x, -41] },
      { ...train, sprite: CARRIAGE_LAMPS, joint: [x, -41], light: 'lamp' },
    ]),
    ...smoke(train, [11, -63], -2.6, 12),
  ];
}

/** A train on a viaduct, a castle by the water, a farm with deer at its edge, and geese going south. */
export function figures(): Figure[] {
  const farm = cottage('#ffe8c4', ['#54405c', '#94789c']);
  return [
    ...stars(),
    moon(0.22, 0.44),
    ...flock(0.6, 9, 0.8),
    ...glints(1400, 640, 190, 28, 18),
    ...railway(722),
    ...glints(410, 778, 160, 20, 18),
    {
      sprite: boat('#fff0c8'),
      x: 340,
      y: 786,
      route: { kind: 'pace', by: [130, 8], seconds: 60 },
      behaviour: { kind: 'rock', seconds: 3, amount: 0.05 },
    },
    ...castle({ x: 165, y: 800, scale: 0.9 }),
    ...windmill({ x: 1430, y: 760, scale: 0.9 }),
    ...built(farm, { x: 1290, y: 756, scale: 0.95 }),
    ...built(farm, { x: 1350, y: 778 }),
    ...several(4, (step, chance) => ({
      sprite: HAYSTACK,
      x: 1190 + 90 * chance(0),
      y: 765 + step * 11,
      scale: 0.42,
      castsShadow: true,
    })),
    ...several(3, (step, chance) =>
      walking(DEER, {
        x: 1330 + step * 44,
        y: 800 + step * 7,
        route: { kind: 'pace', by: [48, 3], seconds: 20 + step * 5, start: chance(0) },
      }),
    ).flat(),
  ];
}

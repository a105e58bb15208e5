import { at, fill, haze, linear, oval, stroke } from '../paint/pen';
import type { Sprite } from '../terrain';
import { type Figure, type FigurePlacement, sprite } from './figure';

/** A body, and one leg that hangs from its origin. The hips are `hips` either side of the middle. */
export interface Animal {
  body: Sprite;
  leg: Sprite;
  hips: number;
}

const leg = (length: number, width: number, color: string) =>
  sprite(4, 1, length, (pen) => stroke(pen, `M0 0V${length - width / 2}`, color, width));

export const SHEEP: Animal = {
  body: sprite(26, 16, 3, (pen) => {
    haze(pen, 0, 0, 10, 3, '#10203060');
    for (const [x, y] of [
      [-4, -8],
      [3, -8],
      [-1, -10],
    ] as const)
      oval(pen, x, y, 5, 4.4, linear(pen, 0, -13, 1, -2, ['#ffffff', '#f4f0e8', '#b8bcc8']));
    oval(pen, 8.6, -8.4, 2.1, 3, '#40383c', -0.6);
  }),
  leg: leg(5, 1.4, '#40383c'),
  hips: 4,
};

export const DEER: Animal = {
  body: sprite(32, 33, 3, (pen) => {
    haze(pen, 0, 0, 11, 3, '#10203060');
    fill(
      pen,
      'M-9-13Q-9-17-3-16.5L5-17 8-24 14-22.5 13.6-20.6 10.6-20 8-11Q0-8-8-10Z',
      linear(pen, 0, -20, 0, -8, ['#b87444', '#7c482c']),
    );
    stroke(pen, 'M8.6-24 6-31M7.4-27.4 3.6-28.6M9.6-24 11-31M10.4-27.6 13.4-29.6', '#58402c', 0.8);
    oval(pen, -9, -14, 1.2, 2, '#fff4e4');
  }),
  leg: leg(11.5, 1.3, '#64402c'),
  hips: 6,
};

const camelLeg = leg(16, 1.7, '#5c3420');

/** It carries a load of one colour, and perhaps a rider. */
export const camel = (load: string, rider: boolean): Animal => ({
  body: sprite(46, 44, 3, (pen) => {
    haze(pen, 0, 0, 14, 3, '#40201860');
    const hide = linear(pen, 0, -32, 0, -12, ['#8c5430', '#643820']);
    fill(pen, 'M-11-17Q-11-23-6-24-1-33 5-24 10-22 9-16 0-11-10-14Z', hide);
    stroke(pen, 'M7-19Q15-16 15.5-28L19.5-27.6', hide, 3.6);
    fill(pen, 'M-6-25Q-1-32 4-25L5-16H-6Z', load);
    stroke(pen, 'M-6-16.5H5', '#ffe8a8', 1);
    if (!rider) return;
    fill(pen, 'M-4-28-2.6-37H1.6L3-26 1-21Z', '#fff8ec');
    oval(pen, -0.2, -39, 2.4, 2.4, load);
  }),
  leg: camelLeg,
  hips: 7.5,
});

/** An animal on its route, `behind` the leader if it follows one. */
export function walking({ body, leg, hips }: Animal, place: FigurePlacement, behind = 0): Figure[] {
  const seconds = 0.5 + leg.below * 0.07;
  return [
    ...[0, 1, 2, 3].map(
      (step): Figure => ({
        ...place,
        sprite: leg,
        joint: [(step < 2 ? -hips : hips) + (step % 2) - behind, -leg.below],
        behaviour: {
          kind: 'step',
          seconds,
          amount: 0.4,
          start: step / 2 + (step < 2 ? 0 : 0.35) + behind / 70,
        },
        castsShadow: leg.below > 12,
      }),
    ),
    { ...place, sprite: body, joint: [-behind, 0], castsShadow: true },
  ];
}

export const boat = (sail: string) =>
  sprite(36, 34, 18, (pen) => {
    const paint = () => {
      fill(pen, 'M-1-5V-32Q-8-20-12-5Z', '#fffcf4');
      fill(pen, 'M1-5V-29Q9-18 12-5Z', sail);
      fill(pen, 'M-13-3.5H14Q11 1.5 7 1.5H-10Z', '#8c4c34');
    };
    pen.save();
    pen.globalAlpha = 0.22;
    pen.transform(1, 0, 0, -0.48, 0, 2);
    paint();
    pen.restore();
    haze(pen, -4, 2, 14, 1.6, '#ffffffc0');
    paint();
  });

export const skater = (coat: string) =>
  sprite(18, 21, 3, (pen) => {
    haze(pen, 0, 0.5, 6, 2, '#20407060');
    stroke(pen, 'M1-.5-.5-7-7-5', '#283048', 1.7);
    at(
      pen,
      -0.5,
      -7,
      1,
      () => {
        stroke(pen, 'M0-1V-6', coat, 4.2);
        stroke(pen, 'M-6-4 0-6.5 5-7', coat, 1.5);
        oval(pen, 0, -10, 2, 2, '#f8d0b0');
        oval(pen, 0, -11.4, 2.1, 1.4, coat);
      },
      0.35,
    );
  });

/** A lamp's glow, to go with whatever carries it. */
export const lamp = (color: string) =>
  sprite(28, 14, 14, (pen) => {
    haze(pen, 0, 0, 14, 14, `${color}90`);
    oval(pen, 0, 0, 2.6, 2.6, color);
    oval(pen, 0, 0, 1.4, 1.4, '#ffffff');
  });

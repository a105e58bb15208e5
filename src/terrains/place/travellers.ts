import { along, fill, haze, linear, oval, stroke, times } from '../paint/pen';
import type { Tones } from '../paint/plants';
import type { Pen } from '../terrain';
import { ball, disc, light, sprite, withLights } from './solids';
import type { PlaceSprite } from './types';

// Each faces right.

/** Something on legs: `hips` are where its pairs of them hang, and `body` paints the rest. */
export function walker(width: number, height: number, legs: Legs, body: (pen: Pen) => void): PlaceSprite {
  const pose = (spread: number) =>
    sprite(width, height, 4, (pen) => {
      haze(pen, 0, 0, width * 0.42, 3.6, '#10183070');
      const { hips, length, thickness, color } = legs;
      for (const x of hips)
        stroke(pen, `M${x - spread * length} 0 ${x} ${-length} ${x + spread * length} 0`, color, thickness);
      pen.translate(0, spread * 1.6);
      body(pen);
    });
  return { ...pose(0.07), stride: pose(0.32) };
}

interface Legs {
  hips: readonly number[];
  length: number;
  thickness: number;
  color: string;
}

export const person = (coat: string, hat: string, face = '#f8c8a0', legs = '#383450'): PlaceSprite =>
  walker(16, 29, { hips: [0], length: 8, thickness: 2, color: legs }, (pen) => {
    fill(
      pen,
      'M-4-6-2.8-17q2.8-2.5 5.6 0L4-6q-4 2-8 0',
      linear(pen, -3, 0, 5, 0, [coat, along([coat, '#201840'], 0.35)]),
    );
    oval(pen, 0, -21.4, 3.5, 3.7, hat);
    oval(pen, 0.9, -20.4, 2.6, 2.4, face);
    stroke(pen, 'M0-15l1.4 5', along([coat, '#ffffff'], 0.25), 1.8);
  });

export const SHEEP = walker(32, 24, { hips: [-5, 4], length: 7, thickness: 1.6, color: '#40343c' }, (pen) => {
  times(9, (_, step) => {
    const [x, y] = [Math.cos(step * 2.4) * 6 - 1, Math.sin(step * 2.4) * 3 - 12];
    oval(pen, x, y, 4.8, 4.4, ball(pen, -1, -13, 9, ['#a8acc4', '#f4f0e8', '#ffffff']));
  });
  oval(pen, 10.5, -13, 2.8, 3.8, '#40343c', -0.7);
  oval(pen, 9, -16, 2.6, 2, '#ffffff');
});

/** A horse, or with antlers a deer, or with patches a cow. */
export const hoofed = (hide: Tones, kind: 'horse' | 'deer' | 'cow'): PlaceSprite =>
  walker(
    44,
    44,
    { hips: [-8, 6], length: 12, thickness: kind === 'deer' ? 1.5 : 2.2, color: along(hide, 0.2) },
    (pen) => {
      const paint = linear(pen, 0, -9, 0, -24, hide);
      const head = kind === 'cow' ? -19 : -26;
      stroke(pen, `M-11-19q-4 1-3.5 ${kind === 'deer' ? 0 : 9}`, kind === 'deer' ? '#ffffff' : '#382420', 2);
      stroke(pen, 'M-7-16H5', paint, kind === 'cow' ? 12 : 9.5);
      stroke(pen, `M6-17 11 ${head}l5 2.5`, paint, 5);
      oval(pen, 12.4, head - 0.2, 0.7, 0.7, '#181018');
      if (kind === 'horse') stroke(pen, 'M4-21 9.5-29', '#382420', 2.2);
      if (kind === 'deer') stroke(pen, 'M10-28 6-39M8-33 3-34M11-28l3-11M12.5-33l4-2', '#f0dcb8', 1.1);
      if (kind === 'cow')
        fill(pen, disc(-6, -18, 4, 3.4) + disc(3, -14, 3, 2.6) + disc(10, -22, 2, 1.5), '#383038');
    },
  );

export const camel = (load: string, hasRider: boolean): PlaceSprite =>
  walker(54, 56, { hips: [-9, 7], length: 19, thickness: 2.2, color: '#6c3c20' }, (pen) => {
    const hide = linear(pen, 0, -14, 0, -38, ['#6c3c20', '#a86838']);
    stroke(pen, 'M-8-22H6', hide, 11);
    stroke(pen, 'M8-22q11 3 10-13l5 1', hide, 4.4);
    fill(pen, 'M-9-17q0-17 8-17t7 17Z', load);
    stroke(pen, 'M-9-17.5H6M-7-25H5', '#ffe8a0', 1.2);
    if (!hasRider) return;
    fill(pen, 'M-5-32-3-44h4l2 19-4 2Z', '#fffaf0');
    oval(pen, -1, -47, 3.2, 3.2, load);
    oval(pen, 0.2, -46, 1.9, 1.6, '#b87848');
  });

/** A sailing boat, with its likeness in the water. */
export const boat = (hull: Tones, sail: string): PlaceSprite =>
  withLights(
    sprite(58, 60, 20, (pen) => {
      haze(pen, 0, 9, 15, 11, '#ffffff50');
      haze(pen, 0, 2, 28, 6, '#10306080');
      stroke(pen, 'M-26 2q24 9 48-1', '#ffffffb0', 1.3);
      fill(pen, 'M-21-8Q0-3 25-10 20 4 8 4H-14q-6-4-7-12', linear(pen, 0, 4, 0, -8, hull));
      fill(pen, 'M-21-8Q0-14 25-10 0 0-21-8', '#e8c890');
      stroke(pen, 'M1-7V-56', '#60381e', 1.4);
      fill(pen, 'M-.5-54Q-12-36-19-13L-.5-12Z', linear(pen, -16, 0, 0, 0, ['#ffffff', '#e0dce4']));
      fill(pen, 'M2.5-50Q16-32 21-14L2.5-12q4-18 0-38', sail);
      light(pen, disc(-19, -11, 1.6), '#ffe8a8');
    }),
  );

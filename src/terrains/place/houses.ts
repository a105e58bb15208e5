import { along, at, fill, linear, oval, stroke, times } from '../paint/pen';
import type { Tones } from '../paint/plants';
import type { Pen } from '../terrain';
import {
  arch,
  type Cuboid,
  disc,
  drum,
  light,
  type Roofing,
  rect,
  roof,
  spire,
  sprite,
  turned,
  walls,
  withLights,
} from './solids';
import type { Place, PlaceSprite } from './types';

export const STONE = ['#6c6878', '#a8a098', '#e0d8c8'];
export const WHITEWASH = ['#9c9cbc', '#dcd4d0', '#fffaec'];
export const TIMBER = ['#48281c', '#84502c', '#c48c50'];

/** A window of four panes, with its middle at a point of a wall. */
function casement(pen: Pen, x: number, y: number, frame: string, shutters?: string): void {
  if (shutters) fill(pen, rect(x - 5.6, y - 4, 11.2, 8), shutters);
  fill(pen, rect(x - 3.5, y - 4.5, 7, 9), frame);
  light(pen, rect(x - 2.7, y - 3.7, 5.4, 7.4), linear(pen, 0, y - 4, 0, y + 4, ['#28406c', '#78b0d8']));
  stroke(pen, `M${x} ${y - 4}v8M${x - 3} ${y}h6`, frame, 0.6);
}

export interface Cottage {
  walls: Tones;
  roof: Roofing;
  /** The colour of its door and shutters. */
  trim: string;
  build?: 'timbered' | 'logs' | 'planks';
  storeys?: number;
}

/** The lines that show what a wall is built of. */
function courses(pen: Pen, width: number, height: number, build: Cottage['build']): void {
  if (build === 'timbered') {
    const posts = `M.8 0V-70M${width - 0.8} 0V-70M${width / 2} ${-height}V-70M0 ${-height}H${width}M0-20H${width}`;
    stroke(pen, `${posts}M0-8 6-20M${width}-8l-6-12`, '#58341e', 1.5);
  }
  times(build === 'logs' ? 18 : 0, (_, row) => {
    stroke(pen, `M0 ${-row * 4}H${width}`, '#28140c80', 0.9);
    stroke(pen, `M0 ${-row * 4 - 2.6}H${width}`, '#ffd8a030', 1);
    oval(pen, 1.4, -row * 4 - 2, 1.6, 1.8, '#e8bc80');
  });
  times(build === 'planks' ? 14 : 0, (_, plank) => stroke(pen, `M${plank * 3.6} 0V-70`, '#28101840', 0.6));
  if (build !== 'logs') fill(pen, rect(0, -3, width, 3), '#70687890');
}

export function cottage({ walls: tones, roof: roofing, trim, build, storeys = 1 }: Cottage): PlaceSprite {
  const box: Cuboid = { a: storeys > 1 ? 17 : 21, b: 15, h: 8 + storeys * 15 };
  const top = box.h + roofing.rise;
  const body = sprite(88, top + 22, 24, (pen, random) => {
    const facing = (width: number, height: number, isFront: boolean) => {
      courses(pen, width, height, build);
      const pane = (x: number, y: number) =>
        casement(pen, x, y, '#fff8e8', build === 'timbered' ? undefined : trim);
      times(storeys, (_, floor) => {
        const places = !isFront ? [0.5] : storeys === 1 ? [0.19, 0.81] : floor ? [0.27, 0.73] : [0.73];
        for (const share of places) pane(width * share, -11.5 - floor * 16);
      });
      if (!isFront) return light(pen, disc(width / 2, -height - 5, 2.4), '#34486c');
      const door = width * (storeys === 1 ? 0.5 : 0.27);
      fill(pen, arch(door, 0, 9.6, 16), '#fff0d8');
      fill(pen, arch(door, 0, 7.6, 15), trim);
      light(pen, disc(door, -10.5, 1.5), '#cfe4f0');
    };
    walls(pen, box, tones, facing, undefined, roofing.rise);
    roof(pen, random, box, roofing);
    const cap = roofing.kind === 'snow' ? '#ffffff' : '#40303c';
    walls(
      pen,
      { x: -9, y: 3, z: top - 5, a: 2.8, b: 2.8, h: 12 },
      ['#6c4040', '#b87860', '#e0b090'],
      undefined,
      cap,
    );
    if (roofing.kind === 'snow') return;
    times(9, (share) =>
      oval(
        pen,
        12 + share * 20,
        16 - share * 12 + random() * 2,
        3.4,
        2.8,
        along(['#286030', '#68a840'], random()),
      ),
    );
    times(8, (share) =>
      oval(
        pen,
        12 + share * 20,
        14 - share * 12 + random() * 3,
        1,
        1,
        random() < 0.5 ? '#ff7890' : '#fff0a0',
      ),
    );
  });
  return withLights(body, { chimney: [-12, -top - 12] });
}

/** Every second house is turned. */
export const bothWays = (...houses: PlaceSprite[]): Pick<Place['things'], 'house' | 'turnedHouse'> => ({
  house: houses.filter((_, place) => place % 2 === 0),
  turnedHouse: houses.filter((_, place) => place % 2 === 1).map(turned),
});

/** A nave with a tower at its near end. `crown` paints what tops the tower, about the origin. */
export const church = (
  tones: Tones,
  roofing: Roofing,
  build: Cottage['build'],
  crown: (pen: Pen) => void,
): PlaceSprite =>
  withLights(
    sprite(104, 126, 30, (pen, random) => {
      const nave: Cuboid = { x: -6, a: 23, b: 15, h: 28 };
      const lancet = (x: number, y: number, height: number) => {
        fill(pen, arch(x, y + 1, 6.6, height + 2), '#d8c8a8');
        light(pen, arch(x, y, 4.6, height), '#3c5c94');
      };
      const aisle = (width: number, height: number) => {
        courses(pen, width, height, build);
        times(4, (share) => lancet(6 + share * (width - 12), -7, 14));
      };
      walls(pen, nave, tones, aisle, undefined, roofing.rise);
      roof(pen, random, nave, roofing);
      walls(pen, { x: 20, a: 9.5, b: 9.5, h: 76 }, tones, (width, height, isFront) => {
        courses(pen, width, height, build);
        stroke(pen, `M0-36H${width}M0-55H${width}`, '#80706080', 1.4);
        lancet(width / 2, -59, 12);
        light(pen, disc(width / 2, -45.5, 5), '#fffbe8', '#fff0b0');
        stroke(pen, `${disc(width / 2, -45.5, 5)}m5-3.4v3.4l2.2 1.2`, '#504038', 0.8);
        if (isFront) lancet(width / 2, -14, 13);
        else light(pen, arch(width / 2, 0, 10, 19), '#70381c', '#ffb050');
      });
      at(pen, 20, 11.5 - 76, 1, () => crown(pen));
    }),
  );

export const steeple = (tones: Tones) => (pen: Pen) => {
  spire(pen, { a: 9.5, b: 9.5, h: 0 }, 48, tones);
  stroke(pen, 'M0-47v-11M-3.5-54h7', '#ffd860', 1.2);
};

const sails = sprite(92, 46, 46, (pen) => {
  times(4, (_, step) => {
    const sail = () => {
      fill(pen, rect(0, -44, 11, 33), '#fff8e8');
      stroke(pen, 'M5.5-44v33M11-44v33M0-44h11M0-36h11M0-28h11M0-20h11M0-11h11', '#a07850', 0.7);
      stroke(pen, 'M0 0V-45', '#60381e', 1.8);
    };
    at(pen, 0, 0, 1, sail, (step * Math.PI) / 2);
  });
  oval(pen, 0, 0, 3, 3, '#48281c');
});

export const windmill = (tones: Tones, cap: Tones): PlaceSprite =>
  withLights(
    sprite(56, 96, 16, (pen) => {
      drum(pen, 0, 0, 23, 22, 9, STONE);
      drum(pen, 0, -9, 21, 14, 52, tones);
      drum(pen, 0, -61, 18, 12, 14, cap);
      drum(pen, 0, -75, 12, 0.1, 14, cap);
      fill(pen, arch(-7, 12, 9, 17), '#60381e');
      light(pen, arch(7, -14, 5, 9) + arch(4, -34, 4.5, 8), '#34486c');
    }),
    { parts: [{ sprite: sails, at: [-10, -59], behaviour: 'spin', seconds: 11 }] },
  );

export const lighthouse = (band: Tones): PlaceSprite =>
  withLights(
    sprite(52, 122, 14, (pen) => {
      drum(pen, 0, 0, 20, 19, 7, STONE);
      times(5, (_, ring) =>
        drum(pen, 0, -7 - ring * 15, 15 - ring, 14 - ring, 15, ring % 2 ? band : WHITEWASH),
      );
      fill(pen, arch(-4, 2, 7, 13), '#48281c');
      light(pen, arch(2, -35, 3.6, 7), '#34486c');
      drum(pen, 0, -81, 14, 15, 3, ['#282c40', '#60687c']);
      light(pen, 'M-7.5-100v15q7.5 6 15 0v-15Z', '#a8dcf0', '#fff0a0');
      stroke(pen, 'M-3-96v14M3-96v14M-14-90q14 14 28 0M-14-90v6M14-90v6', '#303448', 0.8);
      drum(pen, 0, -100, 11, 0.1, 15, band);
    }),
  );

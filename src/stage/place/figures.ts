import { haze, oval, radial, times } from '../../terrains/paint/pen';
import type { Place, PlaceSprite, Role } from '../../terrains/place/types';
import type { Sprite } from '../../terrains/terrain';
import { type Axes, isIso } from '../projection';
import type { Steps } from '../steps';
import { lengthOf, piecesOf, rounded, spaced } from './curve';
import type { FieldPoint, PlacePlan } from './site';

/** How a figure moves. Shaders have these as BEHAVIOUR_ constants. */
export const PlaceBehaviour = { stand: 0, flat: 1, spin: 2, orbit: 3, smoke: 4, walk: 5, sail: 6 } as const;

/** One of a terrain's things at a point of the field. */
export interface PlaceFigure {
  thing: PlaceSprite;
  x: number;
  y: number;
  scale: number;
  role: Role | 'crop' | 'post' | 'flat';
  /** What lies flat: its size along x and y, and whether its sprite runs along y. */
  flat?: { size: FieldPoint; turned: boolean };
  /** One piece of a walk, which shows between two shares of the way. `rest` is the wait at each end, as a share too. */
  walk?: { by: FieldPoint; from: number; to: number; seconds: number; start: number; rest: number };
}

/** A soft disc, from which the map's paths, groves and lamplight are built up. */
export const BLOB: Sprite = {
  width: 32,
  above: 16,
  below: 16,
  paint: (pen) =>
    oval(
      pen,
      0,
      0,
      16,
      16,
      radial(pen, 0, 0, 16, ['#ffffff', '#ffffffd0', '#ffffff70', '#ffffff20', '#ffffff00']),
    ),
};

export const SMOKE: Sprite = {
  width: 26,
  above: 13,
  below: 13,
  paint: (pen) =>
    times(3, (_, step) => haze(pen, Math.cos(step * 2.1) * 4, Math.sin(step * 2.1) * 4, 9, 9, '#ffffffc0')),
};

export function spritesOf({ things, fields, deck }: Place): Sprite[] {
  const all = (thing: PlaceSprite): Sprite[] => [
    thing,
    ...[thing.lights ?? [], thing.stride ?? []].flat(),
    ...(thing.parts ?? []).flatMap((part) => all(part.sprite)),
  ];
  const listed = [...Object.values(things).flat(), ...fields.flatMap(({ soil, crop }) => [soil, crop])];
  return [...new Set([BLOB, SMOKE, deck.boards, deck.post, ...listed.flatMap(all)])];
}

/** Cells a second, and the wait at each end in seconds. */
const PACES: Partial<Record<Role, FieldPoint>> = { animal: [0.13, 7], boat: [0.16, 3], caravan: [0.3, 3] };
/** The step between the points of a walk, in cells, and how many of them lie between those in a file. */
const STEP = 0.42;
const FILE_GAP = 2;

/** Turns a plan into a terrain's sprites. Flat ones come first, and the rest from the back to the front. */
export function* figuresOf(plan: PlacePlan, place: Place, axes: Axes): Steps<PlaceFigure[]> {
  const viewScale = axes.markScale ** 0.6;
  const overhead = !isIso(axes);
  const choose = <T>(items: readonly T[], choice: number) => items[Math.floor(choice * items.length)] as T;
  const flat: PlaceFigure[] = [];
  const upright: PlaceFigure[] = [];
  const stand = (
    thing: PlaceSprite,
    role: PlaceFigure['role'],
    x: number,
    y: number,
    scale = 1,
    walk?: PlaceFigure['walk'],
  ) => upright.push({ thing, role, x, y, scale: scale * (thing.size ?? 1) * viewScale, walk });

  for (const { role, x, y, scale, choice } of plan.spots) {
    stand(choose(place.things[role], choice), role, x, y + (overhead ? 0.15 : 0), scale);
  }
  yield;
  for (const { x, y, choice } of plan.fields) {
    const { soil, crop, rows } = choose(place.fields, choice);
    flat.push({ thing: soil, role: 'flat', x, y, scale: 1, flat: { size: [1.04, 1.04], turned: false } });
    for (let plant = 0; plant < rows * rows; plant++) {
      const [across, down] = [((plant % rows) + 0.5) / rows, (Math.floor(plant / rows) + 0.5) / rows];
      stand(crop, 'crop', x - 0.5 + across, y - 0.5 + down, 0.92 + 0.1 * Math.sin(x * 7 + y * 3 + plant * 2));
    }
  }
  yield;
  for (const { from, to } of plan.decks) {
    const turned = from[0] === to[0];
    const step = lengthOf(from, to) / Math.ceil(lengthOf(from, to)) / 2;
    [...spaced([from, to], step + 1e-6), to].forEach(([x, y], half) => {
      const size: FieldPoint = turned ? [0.6, step * 2] : [step * 2, 0.6];
      if (half % 2)
        flat.push({ thing: place.deck.boards, role: 'flat', x, y, scale: 1, flat: { size, turned } });
      for (const side of [-0.22, 0.22])
        stand(place.deck.post, 'post', x + (turned ? side : 0), y + (turned ? 0 : side));
    });
  }
  for (const { role, points, count, choice } of plan.walks) {
    yield;
    const line = spaced(rounded(rounded(points)), STEP);
    const walkers = Math.min(count, Math.ceil(line.length / FILE_GAP / 2));
    const pieces = line.length - 1 - (walkers - 1) * FILE_GAP;
    const [speed, wait] = PACES[role] ?? [0.24, 2];
    const way = (pieces * STEP) / speed;
    for (let walker = 0; walker < walkers; walker++) {
      const thing = choose(place.things[role], (choice + walker * 0.37) % 1);
      piecesOf(line.slice(walker * FILE_GAP, walker * FILE_GAP + pieces + 1)).forEach(
        ([[x, y], [toX, toY]], piece) => {
          stand(thing, role, x, y, 1, {
            by: [toX - x, toY - y],
            from: piece / pieces,
            to: (piece + 1) / pieces,
            seconds: 2 * (way + wait),
            start: (choice * 13 + (line[0]?.[0] ?? 0) * 0.37 + (line[0]?.[1] ?? 0) * 0.61) % 1,
            rest: wait / way / 2,
          });
        },
      );
    }
  }
  yield;
  const depth = ({ x, y }: PlaceFigure) => (overhead ? y : x + y);
  return [...flat, ...upright.sort((a, b) => depth(a) - depth(b))];
}

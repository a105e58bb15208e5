import type { FieldPoint } from './site';

const mix = ([x, y]: FieldPoint, [toX, toY]: FieldPoint, share: number): FieldPoint => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

export const lengthOf = ([x, y]: FieldPoint, [toX, toY]: FieldPoint): number => Math.hypot(toX - x, toY - y);

/** Each point with the one after it. */
export const piecesOf = (points: readonly FieldPoint[]): [FieldPoint, FieldPoint][] =>
  points.slice(1).map((to, place) => [points[place] as FieldPoint, to]);

/** Cuts each corner off a line, by no more than a third of a cell so that it still meets its bridges. */
export function rounded(points: readonly FieldPoint[]): FieldPoint[] {
  const cut = piecesOf(points).flatMap(([from, to]) => {
    const share = Math.min(0.27, 0.33 / lengthOf(from, to));
    return [mix(from, to, share), mix(from, to, 1 - share)];
  });
  return [...points.slice(0, 1), ...cut.slice(1, -1), ...points.slice(1).slice(-1)];
}

/** Points along a line at even steps, from its start. */
export function spaced(points: readonly FieldPoint[], step: number): FieldPoint[] {
  const found: FieldPoint[] = [];
  let ahead = 0;
  for (const [from, to] of piecesOf(points)) {
    const length = lengthOf(from, to);
    for (; ahead < length; ahead += step) found.push(mix(from, to, ahead / length));
    ahead -= length;
  }
  return found;
}

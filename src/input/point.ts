/** In CSS pixels of the viewport. */
export interface Point {
  x: number;
  y: number;
}

/** A finger that stays this near to where it landed has not moved. */
export const SLOP_PX = 10;

export const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

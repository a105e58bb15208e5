/**
 * What @pixi/particle-emitter imports from Pixi 7. The build sends those imports here, so that a particle is
 * a plain object which the stage draws in its own mesh.
 */
import type { Sprite as Painting } from '../terrains/terrain';

export interface IPointData {
  x: number;
  y: number;
}

export class Point {
  constructor(
    public x = 0,
    public y = 0,
  ) {}

  set(x = 0, y = x): void {
    this.x = x;
    this.y = y;
  }

  copyFrom(point: IPointData): void {
    this.set(point.x, point.y);
  }
}

export class Sprite {
  readonly position = new Point();
  readonly scale = new Point(1, 1);
  readonly anchor = new Point();
  rotation = 0;
  tint = 0xffffff;
  alpha = 1;
  texture: Painting | null = null;
  parent: Container | null = null;
  /** Its place among its parent's children. */
  place = 0;
}

export class Container {
  readonly children: Sprite[] = [];

  addChild(child: Sprite): void {
    child.parent = this;
    child.place = this.children.push(child) - 1;
  }

  /** Moves the last child into the gap, so that nothing is shifted. */
  removeChild(child: Sprite): void {
    const last = this.children.pop();
    child.parent = null;
    if (!last || last === child) return;
    this.children[child.place] = last;
    last.place = child.place;
  }
}

// Imported, but used only by features that the stage leaves alone.
export const DisplayObject = Sprite;
export const Texture = {};
export const Ticker = {};
export const BLEND_MODES = {};

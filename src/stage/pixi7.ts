/**
 * What @pixi/particle-emitter imports from Pixi 7. The build sends those imports here, so that a particle is
 * a plain object which the stage draws in its own mesh.
 */
import type { Sprite } from '../terrains/terrain';

export interface IPointData {
  x: number;
  y: number;
}

class Vector {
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

class Particle {
  readonly position = new Vector();
  readonly scale = new Vector(1, 1);
  readonly anchor = new Vector();
  rotation = 0;
  tint = 0xffffff;
  alpha = 1;
  texture: Sprite | null = null;
  parent: Container | null = null;
  /** Its place among its parent's children. */
  place = 0;
}

export class Container {
  readonly children: Particle[] = [];

  addChild(child: Particle): void {
    child.parent = this;
    child.place = this.children.push(child) - 1;
  }

  /** Moves the last child into the gap, so that nothing is shifted. */
  removeChild(child: Particle): void {
    const last = this.children.pop();
    child.parent = null;
    if (!last || last === child) return;
    this.children[child.place] = last;
    last.place = child.place;
  }
}

// The library fixes these names.
export { Particle as Sprite, Vector as Point };

// Imported, but used only by features that the stage leaves alone.
export const DisplayObject = Particle;
export const Texture = {};
export const Ticker = {};
export const BLEND_MODES = {};

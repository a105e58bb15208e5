import type { Terrain } from '../terrains/terrain';
import type { Emitters } from './emitters';
import { LATER, loadLater } from './later';
import type { Quads } from './quads';

/** A terrain's particles. Their code arrives after the first frame, and a burst before that is left out. */
export class Particles {
  private emitters: Emitters | null = null;

  constructor(private readonly terrain: Terrain) {}

  get flying(): boolean {
    return this.emitters?.flying === true;
  }

  burst(...burst: Parameters<Emitters['burst']>): void {
    const module = LATER.emitters.value;
    if (module) this.emitters ??= new module.Emitters(this.terrain);
    else void loadLater();
    this.emitters?.burst(...burst);
  }

  advance(seconds: number, quads: Quads): void {
    this.emitters?.advance(seconds, quads);
  }

  clear(): void {
    this.emitters?.clear();
  }
}

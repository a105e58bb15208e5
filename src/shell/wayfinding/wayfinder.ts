import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Mapping } from '../../core/surface';
import { nextWork, workOf } from '../../core/work';
import { insets } from '../../ui/insets';
import type { Picture } from '../display/picture';
import { type Directions, directionsTo } from './directions';
import { type Area, cornersOf, isInside, shrunk, tileWidthOf } from './geometry';

/** What the minimap, the cue and their key share. It works only when the view or the camera changes. */
export class Wayfinder {
  /** Counts the camera's moves, for whatever has to follow it. */
  readonly moves = signal(0);
  readonly work = computed(() => workOf(this.picture.view.value));
  readonly nextWork = computed(() => nextWork(this.work.value));

  /** Null while the camera is fitted. */
  readonly mapping: ReadonlySignal<Mapping | null> = computed(() => {
    const { camera, isLost } = this.picture;
    return this.moves.value > 0 && !isLost.value && !camera.save().fitted ? camera.mapping() : null;
  });

  /** Whether the field runs off the screen. */
  readonly overflows = computed(() => {
    const mapping = this.mapping.value;
    if (!mapping) return false;
    const viewport = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const slack = shrunk(viewport, -0.4 * tileWidthOf(mapping));
    return cornersOf(mapping, this.picture.view.value).some((corner) => !isInside(slack, corner));
  });

  /** Where the minimap is, while it shows. */
  minimap: () => Area | null = () => null;

  constructor(private readonly picture: Pick<Picture, 'view' | 'camera' | 'isLost'>) {}

  /** Call it once there is a camera. */
  start(): void {
    const onMove = () => {
      this.moves.value = this.moves.peek() + 1;
    };
    // A picture that was lost may come back with another camera.
    this.picture.isLost.subscribe(() => {
      this.picture.camera.onMove(onMove);
      onMove();
    });
  }

  directions(): Directions | null {
    const { top, right, bottom, left } = insets.peek();
    return directionsTo(this.nextWork.peek(), {
      mapping: this.picture.camera.mapping(),
      size: this.picture.view.peek(),
      room: { left, top, right: innerWidth - right, bottom: innerHeight - bottom },
      minimap: this.minimap(),
    });
  }

  /** Glides to the nearest work that is out of view, and returns its cell. */
  goToWork(): number | null {
    const { camera } = this.picture;
    const cell = this.directions()?.cell ?? null;
    const { fitted, tileWidth } = camera.save();
    if (cell === null || fitted) return cell;
    camera.zoomTo(cell, tileWidth);
    // A panel may lie over the middle of the screen.
    camera.reveal(cell);
    return cell;
  }
}

import { signal } from '@preact/signals';
import type { GameEvent } from '../../../core/events';
import { isOver } from '../../../core/game';
import { randomSeed } from '../../../core/random';
import type { View } from '../../../core/view';
import type { StageAccess } from '../../../shell/stage-access';
import type { ShownFields } from '../room-session';

/** The fields of a duel on this device, where no move waits for an answer. */
export class BotFields implements ShownFields {
  readonly own;
  readonly rival;
  private stage: StageAccess | null = null;
  private readonly seed = randomSeed(Math.random);

  constructor([own, rival]: [View, View]) {
    this.own = signal(own);
    this.rival = signal(rival);
  }

  present(stage: StageAccess, terrain: string, blend: boolean): void {
    this.stage = stage;
    stage.showScene({ terrain, seed: this.seed, blend });
    this.show(this.own.peek(), []);
    if (!blend) stage.camera.fit();
  }

  show(view: View, events: readonly GameEvent[]): void {
    this.own.value = view;
    this.stage?.showView(view, events);
  }

  /** For a duel that did not end on this field, so that the music and the face follow. */
  showLoss(): void {
    const view = this.own.peek();
    if (!isOver(view)) this.show({ ...view, phase: 'lost' }, []);
  }
}

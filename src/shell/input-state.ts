import { computed, signal } from '@preact/signals';
import type { Focus } from '../core/surface';
import type { Hold } from '../input/controls';

export const NO_FOCUS: Focus = { cell: null, pressed: [] };

/** The cursor, presses and holds on the field, and the flag switch. */
export class InputState {
  readonly focus = signal(NO_FOCUS);
  readonly isPressing = computed(() => this.focus.value.pressed.length > 0);
  readonly cursor = computed(() => this.focus.value.cell);
  /** Cells that stay pressed until a server has answered for them. */
  readonly pending = signal<number[]>([]);
  readonly hold = signal<Hold | null>(null);
  /** The flag switch. */
  readonly flagging = signal(false);
  /** When the loading picture went. */
  shownAt = 0;

  setFocus(next: Focus): void {
    const last = this.focus.peek();
    if (next.cell !== last.cell || next.pressed.join() !== last.pressed.join()) this.focus.value = next;
  }
}

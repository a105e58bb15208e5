import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { SoundCue } from '../core/bus';
import type { Activities } from './activities';
import type { LoadPart } from './load-part';

/** The modal screens over the stage. */
export class Screens {
  private readonly stack = signal<ComponentType[]>([]);
  /** The one in front is last. */
  readonly opened: ReadonlySignal<readonly ComponentType[]> = this.stack;

  constructor(
    private readonly activity: Activities['current'],
    private readonly load: LoadPart,
    private readonly cue: (cue: SoundCue) => void,
  ) {}

  open(screen: ComponentType): void {
    this.activity.peek()?.interrupt?.();
    this.stack.value = [...this.stack.peek(), screen];
    this.cue('open');
  }

  /** Opens a screen once its code has loaded, unless the player has gone elsewhere by then. */
  openLazy(importScreen: () => Promise<ComponentType>): void {
    const before = this.stack.peek();
    void this.load(importScreen).then((screen) => this.stack.peek() === before && this.open(screen));
  }

  readonly close = (): void => this.closeDownTo(this.stack.peek().length - 1);

  closeAll(): void {
    this.closeDownTo(0);
  }

  private closeDownTo(count: number): void {
    if (count < 0 || count >= this.stack.peek().length) return;
    this.stack.value = this.stack.peek().slice(0, count);
    if (count === 0) this.activity.peek()?.resumeIfInterrupted?.();
    this.cue('close');
  }
}

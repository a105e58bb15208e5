import { type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { SoundCue } from '../core/bus';
import type { Activities } from './activities';
import type { LoadPart } from './load-part';

/** The modal screens over the stage. */
export class Screens {
  private readonly stack = signal<readonly ComponentType[]>([]);
  /** The one in front is last. */
  readonly opened: ReadonlySignal<readonly ComponentType[]> = this.stack;
  /** Only the screen in front is drawn, so how far the others were scrolled is kept here. */
  private readonly scrolls = new WeakMap<ComponentType, { top: number }>();

  constructor(
    private readonly activity: Activities['current'],
    private readonly load: LoadPart,
    private readonly cue: (cue: SoundCue) => void,
  ) {}

  open(screen: ComponentType): void {
    this.reopen([...this.stack.peek(), screen]);
  }

  /** Given an earlier value of `opened`, it brings back those screens, and a keyboard player's place in each. */
  reopen(screens: readonly ComponentType[]): void {
    this.activity.peek()?.interrupt?.();
    this.stack.value = screens;
    this.cue('open');
  }

  /** Opens a screen once its code has loaded, unless the player has gone elsewhere by then. */
  openLazy(importScreen: () => Promise<ComponentType>): void {
    const before = this.stack.peek();
    void this.load(importScreen).then((screen) => this.stack.peek() === before && this.open(screen));
  }

  scrollOf(screen: ComponentType): { top: number } {
    const scroll = this.scrolls.get(screen) ?? { top: 0 };
    this.scrolls.set(screen, scroll);
    return scroll;
  }

  readonly close = (): void => {
    const closed = this.stack.peek().at(-1);
    if (closed) this.scrolls.delete(closed);
    this.closeDownTo(this.stack.peek().length - 1);
  };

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

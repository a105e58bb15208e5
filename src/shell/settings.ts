import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import type { GraphicsOptions } from '../core/surface';
import type { LinkOverrides } from '../formats/link';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../formats/settings';
import type { Store } from './storage/store';
import type { StoredValue } from './storage/stored-value';

export class PlayerSettings {
  /** What a link asked for. It outranks the stored settings, and is never stored. */
  readonly linkOverrides = signal<LinkOverrides>({});
  readonly current = computed<Settings>(() => ({ ...this.stored.state.value, ...this.linkOverrides.value }));
  readonly graphics = computed<GraphicsOptions>(() => {
    const { projection, quality, motion, shake, highContrast, battery, quietDigits } = this.current.value;
    const reducedMotion = motion === 'auto' ? this.prefersReducedMotion.value : motion === 'reduced';
    return { projection, quality, reducedMotion, shake, highContrast, battery, quietDigits };
  });
  private readonly stored: StoredValue<Settings>;

  constructor(
    store: Store,
    private readonly prefersReducedMotion: ReadonlySignal<boolean>,
  ) {
    this.stored = store.open(SETTINGS, DEFAULT_SETTINGS);
  }

  change(change: Partial<Settings>): void {
    const kept = Object.entries(this.linkOverrides.peek()).filter(([name]) => !(name in change));
    batch(() => {
      this.linkOverrides.value = Object.fromEntries(kept);
      this.stored.update((stored) => ({ ...stored, ...change }));
    });
  }

  override(overrides: LinkOverrides): void {
    this.linkOverrides.value = { ...this.linkOverrides.peek(), ...overrides };
  }

  toggleProjection(): void {
    this.change({ projection: this.current.peek().projection === 'iso' ? 'overhead' : 'iso' });
  }

  toggleMute(): void {
    this.change({ muted: !this.current.peek().muted });
  }
}

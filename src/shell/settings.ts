import { batch, computed, signal } from '@preact/signals';
import type { Look } from '../core/surface';
import { backUp } from '../features/settings/backup';
import type { Visit } from '../formats/link';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '../formats/settings';
import { StoredValue } from './storage/stored-value';

const storedSettings = backUp(new StoredValue(SETTINGS, DEFAULT_SETTINGS));

/** What a link asked for. It outranks the stored settings, and is never stored. */
export const visit = signal<Visit>({});

export const settings = computed<Settings>(() => ({ ...storedSettings.state.value, ...visit.value }));

export function changeSettings(change: Partial<Settings>): void {
  batch(() => {
    visit.value = Object.fromEntries(Object.entries(visit.value).filter(([name]) => !(name in change)));
    storedSettings.update((stored) => ({ ...stored, ...change }));
  });
}

const calmQuery = matchMedia('(prefers-reduced-motion: reduce)');
const prefersCalm = signal(calmQuery.matches);
calmQuery.addEventListener('change', ({ matches }) => {
  prefersCalm.value = matches;
});

export const look = computed<Look>(() => {
  const { projection, quality, motion, shake, highContrast, battery } = settings.value;
  const reducedMotion = motion === 'auto' ? prefersCalm.value : motion === 'reduced';
  return { projection, quality, reducedMotion, shake, highContrast, battery, quietDigits: true };
});

export function toggleProjection(): void {
  changeSettings({ projection: settings.value.projection === 'iso' ? 'overhead' : 'iso' });
}

export function toggleMute(): void {
  changeSettings({ muted: !settings.value.muted });
}

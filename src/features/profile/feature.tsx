import { signal } from '@preact/signals';
import type { Feature } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { words } from '../../ui/words';
import type { ProfileTab } from './profile';

export function profileFeature({ screens }: Shell): Feature {
  const open = (first: ProfileTab) =>
    screens.openLazy(async () => {
      const { ProfileScreen } = await import('./profile');
      // It outlasts a screen or a replay that is opened from this one.
      const chosen = signal(first);
      return () => <ProfileScreen chosen={chosen} />;
    });
  return {
    menu: () => [
      { kind: 'tile', icon: 'person', label: words.value.progress.title, onClick: () => open('overview') },
      {
        kind: 'tile',
        icon: 'terrain',
        label: words.value.progress.tabs.terrains,
        onClick: () => open('terrains'),
      },
    ],
  };
}

import type { Feature } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { words } from '../../ui/words';

export function showcaseFeature(shell: Shell): Feature {
  const start = (terrain: string | null) =>
    shell.load(() => import('./activity')).then((part) => part.startShowcase(shell, terrain));
  return {
    menu: () => [
      { kind: 'tile', icon: 'eye', label: words.value.menu.showcase, onClick: () => void start(null) },
    ],
    followLink: ({ showcase }) => (showcase ? start(showcase.terrain) : undefined),
  };
}

import type { Feature } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { preventMouseFocus } from '../../ui/focus';
import { words } from '../../ui/words';

export function learnFeature(shell: Shell): Feature {
  const startLesson = () => void shell.load(() => import('./lesson')).then((part) => part.startLesson(shell));
  const openHelp = () =>
    shell.screens.openLazy(async () => {
      const { HelpScreen } = await import('./help');
      return () => <HelpScreen onLesson={startLesson} />;
    });

  return {
    menu: () => [{ kind: 'tile', icon: 'help', label: words.value.menu.help, onClick: openHelp }],
    // For a newcomer. It stands in the HUD's band, so the field is still one tap from digging.
    Chip() {
      if (shell.settings.current.value.hadLesson || shell.player.profile.value.wins > 0) return null;
      return (
        <button type="button" class="chip urgent" onMouseDown={preventMouseFocus} onClick={startLesson}>
          <b>{words.value.lesson.offer}</b>
        </button>
      );
    },
  };
}

import { computed } from '@preact/signals';
import type { Shell } from './shell';

const SPARE = 'iso-mines';
const BENEATH = 'iso-mines-beneath';

/**
 * Makes the browser's back button close a screen or leave a replay, through one spare history entry.
 * The entry stays when the last screen closes: taking it back would cancel a reload or link under way.
 */
export function followBackButton({ screens, activities }: Pick<Shell, 'screens' | 'activities'>): void {
  const hasScreen = () => screens.opened.peek().length > 0;
  const goBack = () => activities.current.peek()?.back;

  /** As Escape does, since a screen may refuse to close. */
  function cancelScreen(): void {
    const dialog = document.querySelector('dialog[open]');
    if (dialog) dialog.dispatchEvent(new Event('cancel'));
    else screens.close();
  }

  function keepSpare(): void {
    if (history.state === SPARE || (!hasScreen() && activities.isHome && !goBack())) return;
    history.replaceState(BENEATH, '');
    history.pushState(SPARE, '');
  }

  addEventListener('popstate', ({ state }) => {
    // A new link in the address arrives as `popstate` too, with no state.
    if (state === BENEATH) {
      if (hasScreen()) cancelScreen();
      else (goBack() ?? (activities.isHome ? () => history.back() : activities.goHome))();
    }
    setTimeout(keepSpare);
  });
  // An activity's `back` may come and go with a signal of its own.
  const back = computed(() => activities.current.value?.back);
  for (const state of [screens.opened, activities.current, back])
    state.subscribe(() => void setTimeout(keepSpare));
}

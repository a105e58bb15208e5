import type { Shell } from './shell';

/** What leads from a replay or an island back to the screens that are open now, and to the place in their list. */
export function wayBack(
  { screens, activities }: Pick<Shell, 'screens' | 'activities'>,
  place?: { wantsFocus: boolean },
) {
  const opened = screens.opened.peek();
  return (): void => {
    if (place) place.wantsFocus = true;
    activities.goHome();
    if (opened.length > 0) screens.reopen(opened);
  };
}

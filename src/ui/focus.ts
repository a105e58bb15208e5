import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A click must not leave focus on a button, or the next Space would press it instead of digging. */
export const preventMouseFocus = (event: MouseEvent): void => event.preventDefault();

/** Moves the focus round these, or onto the first or last if it is elsewhere. */
export function stepFocus(all: readonly HTMLElement[], step: number): void {
  const now = all.indexOf(document.activeElement as HTMLElement);
  all.at(now < 0 ? Math.min(step, 0) : (now + step) % all.length)?.focus();
}

/** Moves a keyboard player's focus from the field to a panel's main button. The arrows lead back to the field. */
export function useFocusOnMainButton(panel: RefObject<HTMLElement | null>, step?: string): void {
  useLayoutEffect(() => {
    if (document.activeElement?.getAttribute('role') === 'grid')
      [...(panel.current?.querySelectorAll<HTMLElement>('.primary') ?? [])].at(-1)?.focus();
  }, [panel, step]);
}

import type { ComponentChildren, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { KeyAction } from '../core/keys';
import { Icon, type IconName } from './icons';
import { titleWithKey } from './key-names';

/** A click must not leave focus on a button, or the next Space would press it instead of digging. */
export const preventMouseFocus = (event: MouseEvent): void => event.preventDefault();

/** Moves the focus round these, or onto the first or last if it is elsewhere. */
export function stepFocus(all: readonly HTMLElement[], step: number): void {
  const now = all.indexOf(document.activeElement as HTMLElement);
  all.at(now < 0 ? Math.min(step, 0) : (now + step) % all.length)?.focus();
}

/** Whoever plays by keys or by ear goes on from a panel's main button. The arrows lead back to the field. */
export function useFocusOnMainButton(panel: RefObject<HTMLElement | null>, step?: string): void {
  useLayoutEffect(() => {
    if (document.activeElement?.getAttribute('role') === 'grid')
      [...(panel.current?.querySelectorAll<HTMLElement>('.primary') ?? [])].at(-1)?.focus();
  }, [panel, step]);
}

interface ButtonProps {
  onClick: () => void;
  icon?: IconName;
  /** `primary`, or any other class. */
  kind?: string;
  pressed?: boolean;
  disabled?: boolean;
  autofocus?: boolean;
}

export function Button({
  onClick,
  icon,
  kind = '',
  pressed,
  children,
  ...rest
}: ButtonProps & { children: ComponentChildren }) {
  return (
    <button
      type="button"
      class={`button ${kind}`}
      aria-pressed={pressed}
      onMouseDown={preventMouseFocus}
      onClick={onClick}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

export function IconButton({
  onClick,
  icon,
  kind = '',
  pressed,
  label,
  shortcut,
  ...rest
}: ButtonProps & { icon: IconName; label: string; shortcut?: KeyAction }) {
  return (
    <button
      type="button"
      class={`button square ${kind}`}
      aria-label={label}
      title={shortcut ? titleWithKey(label, shortcut) : label}
      aria-pressed={pressed}
      onMouseDown={preventMouseFocus}
      onClick={onClick}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

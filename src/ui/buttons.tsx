import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from './icons';

/** A click must not leave focus on a button, or the next Space would press it instead of digging. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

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
      onMouseDown={keepFocus}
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
  ...rest
}: ButtonProps & { icon: IconName; label: string }) {
  return (
    <button
      type="button"
      class={`button square ${kind}`}
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      onMouseDown={keepFocus}
      onClick={onClick}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

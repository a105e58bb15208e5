import type { ComponentChildren } from 'preact';
import type { KeyAction } from '../core/keys';
import { preventMouseFocus } from './focus';
import { Icon, type IconName } from './icons';
import { titleWithKey } from './key-names';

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

import { type ComponentChildren, createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../buttons';
import { hudText } from '../text/hud';

interface ScreenProps {
  title: ComponentChildren;
  onClose: () => void;
  children: ComponentChildren;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  kind?: string;
}

/** Notices, which must be inside a modal screen to be seen over it. */
export const ScreenNotices = createContext<ComponentChildren>(null);

/** A modal panel over the landscape. */
export function Screen({ title, onClose, children, footer, kind = '' }: ScreenProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pressedOutside = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class={`panel screen ${kind}`}
      aria-labelledby={titleId}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
      onCancel={(event) => event.target === ref.current && onClose()}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === ref.current;
      }}
      onClick={(event) => pressedOutside.current && event.target === ref.current && onClose()}
    >
      <div class="screen-head">
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" kind="quiet" label={hudText.value.close} onClick={onClose} />
      </div>
      {/* Focusable, so that keys can scroll a page that holds only text. */}
      <div class="screen-body" role="group" aria-labelledby={titleId} tabIndex={0}>
        {children}
      </div>
      {useContext(ScreenNotices)}
      {footer && <div class="screen-foot">{footer}</div>}
    </dialog>
  );
}

import { type ComponentChildren, createContext } from 'preact';
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './buttons';
import { hasNativeDialog, openModal } from './modal';
import { words } from './words';

interface ScreenProps {
  title: ComponentChildren;
  /** In place of closing it. */
  onClose?: () => void;
  children: ComponentChildren;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  kind?: string;
}

/** What every screen gets from whoever opened it. Messages must be inside a modal to be seen over it. */
export const ScreenContext = createContext<{
  close: () => void;
  messages: ComponentChildren;
  scroll?: { top: number };
}>({ close: () => {}, messages: null });

/** A modal panel over the stage. */
export function Screen({ title, children, footer, kind = '', ...props }: ScreenProps) {
  const { close, messages, scroll } = useContext(ScreenContext);
  const { onClose = close } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const pressedOutside = useRef(false);
  useLayoutEffect(() => openModal(ref.current as HTMLDialogElement), []);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (scroll?.top) body.current?.scrollTo(0, scroll.top);
  }, [scroll]);
  // Also at a click, which may close the screen before the browser has told of the last scroll.
  function keepScroll(): void {
    if (scroll && body.current) scroll.top = body.current.scrollTop;
  }
  // A press on the browser's own backdrop has the dialog as its target.
  const isOutside = (event: Event) => event.target === event.currentTarget;
  const closeOnOutsidePress = {
    onPointerDown(event: Event) {
      pressedOutside.current = isOutside(event);
    },
    onClick: (event: Event) => pressedOutside.current && isOutside(event) && onClose(),
  };
  return (
    <>
      {!hasNativeDialog() && <div class="screen-backdrop" {...closeOnOutsidePress} />}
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
        {...closeOnOutsidePress}
      >
        <div class="screen-head">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" kind="quiet" label={words.value.hud.close} onClick={onClose} />
        </div>
        {/* Focusable, so that keys can scroll a page that holds only text. */}
        <div
          class="screen-body"
          role="group"
          aria-labelledby={titleId}
          tabIndex={0}
          ref={body}
          onScroll={keepScroll}
          onClickCapture={keepScroll}
        >
          {children}
        </div>
        {messages}
        {footer && <div class="screen-foot">{footer}</div>}
      </dialog>
    </>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../buttons';
import { Icon, type IconName } from '../icons';
import { words } from '../words';
import { TimedCard } from './timed-card';

export interface Message {
  text: () => string;
  onRetry?: () => void;
  /** A button that the message can do without. */
  action?: { label: () => string; run: () => void };
}

export interface Toast {
  icon: IconName;
  /** A title and a line beneath it. */
  text: () => [string, string];
  onShow: () => void;
}

export function MessageList({
  messages,
  onDismiss,
}: {
  messages: Message[];
  onDismiss: (message: Message) => void;
}) {
  return (
    <div class="messages">
      {messages.map((message) => (
        <TimedCard key={message} kind="message">
          <p role="alert">{message.text()}</p>
          {(message.onRetry ?? message.action) && (
            <Button
              kind="primary"
              onClick={() => {
                onDismiss(message);
                (message.onRetry ?? message.action?.run)?.();
              }}
            >
              {message.action?.label() ?? words.value.hud.tryAgain}
            </Button>
          )}
          <IconButton
            icon="close"
            kind="quiet"
            label={words.value.hud.close}
            onClick={() => onDismiss(message)}
          />
        </TimedCard>
      ))}
    </div>
  );
}

/** Chips wrap past the HUD's own box and messages come and go, so no style can know where they end. */
function keepUnderHud(element: HTMLElement): () => void {
  function place(): void {
    const above = document.querySelectorAll('.top-bar, .chip, .players, #ui > .messages .card');
    const ends = Array.from(above, (part) => part.getBoundingClientRect().bottom);
    element.style.setProperty('--hud-end', `${Math.max(0, ...ends)}px`);
  }
  const observer = new MutationObserver(place);
  observer.observe(element.parentNode as Node, { childList: true, subtree: true });
  addEventListener('resize', place);
  place();
  return () => {
    observer.disconnect();
    removeEventListener('resize', place);
  };
}

/** It stands beside the HUD or just under it, out of a move's way. */
export function Toasts({ toast }: { toast: Toast | undefined }) {
  const [title, detail] = toast?.text() ?? [];
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (toast && ref.current ? keepUnderHud(ref.current) : undefined), [toast]);
  return (
    <div class="toasts" role="status" ref={ref}>
      {toast && (
        <p key={toast} class="toast">
          <Icon name={toast.icon} />
          <b>{title}</b> <span>{detail}</span>
        </p>
      )}
    </div>
  );
}

import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from '../buttons';
import { Icon, type IconName } from '../icons';
import { words } from '../words';
import { keepUnderHud } from './hud-end';
import { TimedCard } from './timed-card';

export interface Message {
  text: () => string;
  onRetry?: () => void;
  /** A button that the message can do without. */
  action?: { label: () => string; run: () => void };
  /** How long it stays, if not just long enough to be read. */
  ms?: number;
  isAboutFile?: boolean;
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

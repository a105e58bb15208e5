import { IconButton } from '../buttons';
import { Icon, type IconName } from '../icons';
import { hudText } from '../text/hud';

export interface Message {
  text: () => string;
}

export interface Toast {
  icon: IconName;
  /** A title and a line beneath it. */
  text: () => [string, string];
  onShow: () => void;
}

export function Messages({
  messages,
  onDismiss,
}: {
  messages: Message[];
  onDismiss: (message: Message) => void;
}) {
  return (
    <div class="messages">
      {messages.map((message) => (
        <div key={message} class="panel card message">
          <p role="alert">{message.text()}</p>
          <IconButton
            icon="close"
            kind="quiet"
            label={hudText.value.close}
            onClick={() => onDismiss(message)}
          />
        </div>
      ))}
    </div>
  );
}

/** It lies within the HUD's own band and takes no taps, so it never gets between player and field. */
export function Toasts({ toast }: { toast: Toast | undefined }) {
  const [title, detail] = toast?.text() ?? [];
  return (
    <div class="toasts" role="status">
      {toast && (
        <p key={toast} class="toast">
          <Icon name={toast.icon} />
          <b>{title}</b> <span>{detail}</span>
        </p>
      )}
    </div>
  );
}

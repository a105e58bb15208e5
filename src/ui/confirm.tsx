import type { ComponentChildren } from 'preact';
import { Button } from './buttons';
import { Screen } from './screen';

interface ConfirmProps {
  title: string;
  body: string;
  confirm: string;
  cancel: string;
  children?: ComponentChildren;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before something is lost. The harmless answer has the focus. */
export function ConfirmScreen({ title, body, confirm, cancel, children, onConfirm, onClose }: ConfirmProps) {
  const footer = (
    <>
      <Button autofocus onClick={onClose}>
        {cancel}
      </Button>
      <Button kind="primary" onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Screen title={title} onClose={onClose} footer={footer}>
      <p>{body}</p>
      {children}
    </Screen>
  );
}

import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { Button } from './buttons';
import { Screen, ScreenContext } from './screen';

interface ConfirmProps {
  title: string;
  body: string;
  confirm: string;
  cancel: string;
  children?: ComponentChildren;
  onConfirm: () => void;
}

/** Asks before something is lost. The harmless answer has the focus. */
export function ConfirmScreen({ title, body, confirm, cancel, children, onConfirm }: ConfirmProps) {
  const { close } = useContext(ScreenContext);
  const footer = (
    <>
      <Button autofocus onClick={close}>
        {cancel}
      </Button>
      <Button kind="primary" onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return (
    <Screen title={title} footer={footer}>
      <p>{body}</p>
      {children}
    </Screen>
  );
}

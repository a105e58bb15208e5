import { GUEST_DAYS } from '../../../protocol/names';
import { useShell } from '../../../shell/shell';
import { Button } from '../../../ui/buttons';
import { ConfirmScreen } from '../../../ui/confirm';
import { words } from '../../../ui/words';
import { apiErrorText } from '../error-words';
import type { AccountActions } from './account';

/** What a guest has in place of an account's password and codes. */
export function GuestRows({ actions }: { actions: AccountActions }) {
  const { screens, messages } = useShell();
  const { guest: text, account } = words.value;

  async function deleteGuest(): Promise<void> {
    screens.close();
    const error = await actions.signOut();
    if (error) messages.notify(() => apiErrorText(error));
  }
  const askToDelete = () =>
    screens.open(() => (
      <ConfirmScreen {...words.value.guest.deletion} onConfirm={() => void deleteGuest()} />
    ));

  return (
    <>
      <p class="note">{text.limits(GUEST_DAYS)}</p>
      <Button icon="lock" kind="primary row" onClick={() => actions.openSignIn('signUp')}>
        {account.create}
      </Button>
      <Button icon="person" kind="row" onClick={() => actions.openSignIn('signIn')}>
        {text.signIn}
      </Button>
      <Button icon="close" kind="row danger" onClick={askToDelete}>
        {text.deletion.confirm}
      </Button>
    </>
  );
}

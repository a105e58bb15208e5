import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Account, RequestTo } from '../../../protocol/routes';
import { Button } from '../../../ui/buttons';
import { formatNumber } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import { apiErrorText } from '../error-words';
import type { SyncState } from '../sync/sync';
import { Form, PasswordInput, Problem, type ServerRequest, useServerRequest } from './forms';
import { GuestRows } from './guest-rows';
import type { SignInWay } from './sign-in';

export interface AccountActions {
  openSignIn: (way: SignInWay) => void;
  /** Asks again whether this browser's solo progress is the account's. */
  joinProgress: () => void;
  signOut: ServerRequest;
  changePassword: ServerRequest<RequestTo<'change-password'>>;
  newRecoveryCode: ServerRequest<RequestTo<'new-recovery-code'>>;
  deleteAccount: ServerRequest<RequestTo<'delete-account'>>;
}

type Task = Exclude<keyof AccountActions, 'signOut' | 'openSignIn' | 'joinProgress'>;

interface AccountProps {
  account: Account;
  actions: AccountActions;
  isCodeUnseen: boolean;
  syncState: SyncState;
}

export function AccountPage({ account, actions, isCodeUnseen, syncState }: AccountProps) {
  const text = words.value.account;
  const [task, setTask] = useState<Task | null>(null);
  const [isChanged, setChanged] = useState(false);
  const { error, run } = useServerRequest();
  const page = useRef<HTMLDivElement>(null);
  const isFirst = useRef(true);
  /** The player has been told that a new password would end a game. */
  const isWarned = useRef(false);
  // The button that was pressed goes away with its page, so the focus moves to the new page.
  useLayoutEffect(() => {
    if (!isFirst.current) page.current?.querySelector<HTMLElement>('input:not([hidden]), button')?.focus();
    isFirst.current = isWarned.current = false;
  }, [task]);

  async function perform(fields: RequestTo<'change-password'>) {
    const request = task === 'changePassword' ? { ...fields, unlessPlaying: !isWarned.current } : fields;
    const failure = task && (await actions[task](request));
    isWarned.current ||= failure?.code === 'playing';
    setChanged(!failure && task === 'changePassword');
    if (!failure) setTask(null);
    return failure;
  }

  if (task) {
    const [title, why] = {
      changePassword: [text.changePassword, text.changeWhy],
      newRecoveryCode: [text.newCode, text.newCodeWhy],
      deleteAccount: [text.deleteAccount, text.deleteWhy],
    }[task] as [string, string];
    return (
      <div class="stack" ref={page}>
        <p>{why}</p>
        <Form
          submit={title}
          kind={task === 'deleteAccount' ? 'danger' : ''}
          explain={{ 'wrong-password': text.wrongPassword }}
          onSubmit={perform}
        >
          {/* It tells a password manager whose password this is. */}
          <input hidden readOnly autocomplete="username" value={account.nickname} />
          <PasswordInput name="password" label={text.password} />
          {task === 'changePassword' && <PasswordInput name="newPassword" label={text.newPassword} isNew />}
        </Form>
        <Button onClick={() => setTask(null)}>{text.back}</Button>
      </div>
    );
  }
  const stats = (
    <>
      <Stats
        items={[
          [text.games, formatNumber(account.games)],
          [text.wins, formatNumber(account.wins)],
          [text.points, formatNumber(account.points)],
        ]}
      />
      {/* A guest's own note says how far it is kept, and it has no account to speak of. */}
      {(!account.isGuest || syncState === 'apart') && (
        <p class="note">{words.value.sync.states[syncState]}</p>
      )}
      {syncState === 'apart' && (
        <Button icon="plus" kind="row" onClick={actions.joinProgress}>
          {words.value.sync.join}
        </Button>
      )}
    </>
  );
  if (account.isGuest) {
    return (
      <div class="stack account-page">
        {stats}
        <GuestRows actions={actions} />
      </div>
    );
  }
  return (
    <div class="stack account-page" ref={page}>
      {stats}
      <p class="accent" role="status">
        {isChanged ? text.changed : isCodeUnseen && text.codeUnseen}
      </p>
      <Button icon="lock" kind="row" onClick={() => setTask('changePassword')}>
        {text.changePassword}
      </Button>
      <Button icon="undo" kind="row" onClick={() => setTask('newRecoveryCode')}>
        {text.newCode}
      </Button>
      <Button icon="left" kind="row" onClick={() => run(actions.signOut)}>
        {text.signOut}
      </Button>
      <Button icon="close" kind="row danger" onClick={() => setTask('deleteAccount')}>
        {text.deleteAccount}
      </Button>
      <Problem text={error && apiErrorText(error)} />
    </div>
  );
}

import { useContext, useRef, useState } from 'preact/hooks';
import type { RequestTo } from '../../../protocol/routes';
import { Button } from '../../../ui/buttons';
import { CopyBox } from '../../../ui/copy-box';
import { lastUsedDevice } from '../../../ui/device';
import { Choice } from '../../../ui/form';
import { Screen, ScreenContext } from '../../../ui/screen';
import { words } from '../../../ui/words';
import { useSecondsSince } from '../use-seconds-since';
import { Form, PasswordInput, type ServerRequest, TextInput } from './forms';

export type SignInWay = 'signUp' | 'signIn';

interface SignInProps {
  firstWay: SignInWay;
  /** The nickname of the guest who is playing on this browser. */
  guest: string | undefined;
  /** Whom the server has signed out of this browser. */
  signedOutAs: string | null;
  onSignUp: ServerRequest<RequestTo<'sign-up'>>;
  onSignIn: ServerRequest<RequestTo<'sign-in'>>;
  onRecover: ServerRequest<RequestTo<'recover'>>;
}

export function SignInScreen({ firstWay, onSignUp, onSignIn, onRecover, ...who }: SignInProps) {
  const text = words.value.account;
  const [way, setWay] = useState<SignInWay | 'recover'>(firstWay);
  // They change as the request succeeds, a moment before the screen closes.
  const [{ guest, signedOutAs }] = useState(who);
  // Each way has a form of its own.
  const typedNickname = useRef('');
  const submit = { signUp: text.create, signIn: text.ways.signIn, recover: text.recover }[way];
  const onSubmit = { signUp: onSignUp, signIn: onSignIn, recover: onRecover }[way];
  const why = { signUp: guest ? words.value.guest.keep : text.why, signIn: null, recover: text.recoverWhy }[
    way
  ];
  const warning = guest
    ? words.value.guest.lostBySignIn(guest)
    : signedOutAs && text.signedOutAs(signedOutAs);
  return (
    <Screen title={words.value.lobby.tabs.account} kind="sign-in">
      {/* While a password is being recovered neither is chosen, so both can be. */}
      <Choice
        label={words.value.lobby.tabs.account}
        hideLabel
        value={way}
        options={{ signUp: text.ways.signUp, signIn: text.ways.signIn }}
        onChange={setWay}
      />
      {why && <p class="note">{why}</p>}
      {way !== 'signUp' && warning && <p class="accent">{warning}</p>}
      <Form<RequestTo<'recover'>> key={way} submit={submit} onSubmit={onSubmit}>
        <TextInput
          name="nickname"
          label={text.nickname}
          autocomplete="username"
          suggestion={typedNickname.current || ((way === 'signUp' ? guest : signedOutAs) ?? '')}
          onInput={({ currentTarget }) => (typedNickname.current = currentTarget.value)}
          // On a phone the keyboard would come up over the choice between the two ways in.
          autofocus={lastUsedDevice.peek() !== 'touch'}
        />
        {way === 'recover' && <TextInput name="code" label={text.code} autocomplete="off" />}
        <PasswordInput
          name="password"
          label={way === 'recover' ? text.newPassword : text.password}
          isNew={way !== 'signIn'}
        />
      </Form>
      {way === 'signIn' && (
        <Button kind="quiet" onClick={() => setWay('recover')}>
          {text.forgot}
        </Button>
      )}
    </Screen>
  );
}

/** It is shown once, and comes up under a finger that may press again, so it stays for its first second. */
export function RecoveryCodeScreen({ code }: { code: string }) {
  const text = words.value.account;
  const { close } = useContext(ScreenContext);
  const isReady = useSecondsSince(code) > 0;
  const footer = (
    <Button disabled={!isReady} onClick={close}>
      {text.codeKept}
    </Button>
  );
  return (
    <Screen title={text.code} kind="recovery" footer={footer} onClose={() => isReady && close()}>
      <p>{text.codeWhy}</p>
      <CopyBox label={text.code} value={code} />
    </Screen>
  );
}

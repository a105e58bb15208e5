import { useState } from 'preact/hooks';
import type { RequestTo } from '../../../protocol/routes';
import { Button } from '../../../ui/buttons';
import { CopyBox } from '../../../ui/copy-box';
import { lastUsedDevice } from '../../../ui/device';
import { Choice } from '../../../ui/form';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';
import { Form, PasswordInput, type ServerRequest, TextInput } from './forms';

interface SignInProps {
  isInvited: boolean;
  onSignUp: ServerRequest<RequestTo<'sign-up'>>;
  onSignIn: ServerRequest<RequestTo<'sign-in'>>;
  onRecover: ServerRequest<RequestTo<'recover'>>;
}

export function SignInScreen({ isInvited, onSignUp, onSignIn, onRecover }: SignInProps) {
  const text = words.value.account;
  const [way, setWay] = useState<'signUp' | 'signIn' | 'recover'>('signUp');
  const submit = { signUp: text.create, signIn: text.ways.signIn, recover: text.recover }[way];
  const onSubmit = { signUp: onSignUp, signIn: onSignIn, recover: onRecover }[way];
  // On a phone the keyboard would come up over the choice between the two ways in.
  const hasKeys = lastUsedDevice.peek() !== 'touch';
  const why = isInvited ? text.invited : text.why;
  return (
    <Screen title={words.value.online.title} kind="sign-in">
      <Choice
        label={words.value.online.title}
        hideLabel
        value={way === 'recover' ? 'signIn' : way}
        options={{ signUp: text.ways.signUp, signIn: text.ways.signIn }}
        onChange={setWay}
      />
      <p class="note">{way === 'recover' ? text.recoverWhy : why}</p>
      <Form<RequestTo<'recover'>> key={way} submit={submit} onSubmit={onSubmit}>
        <TextInput name="nickname" label={text.nickname} autocomplete="username" autofocus={hasKeys} />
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

export function RecoveryCodeScreen({ code, onDone }: { code: string; onDone: () => void }) {
  const text = words.value.account;
  const footer = <Button onClick={onDone}>{text.codeKept}</Button>;
  return (
    <Screen title={text.code} kind="recovery" footer={footer} onClose={onDone}>
      <p>{text.codeWhy}</p>
      <CopyBox label={text.code} value={code} />
    </Screen>
  );
}

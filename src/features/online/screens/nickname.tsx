import { useState } from 'preact/hooks';
import type { Invitation, RequestTo } from '../../../protocol/routes';
import { Button } from '../../../ui/buttons';
import { lastUsedDevice } from '../../../ui/device';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';
import { Form, type ServerRequest, TextInput } from './forms';

interface NicknameProps {
  /** With the way to turn it down. */
  invitation?: Invitation & { onDecline: () => void };
  onPlay: ServerRequest<RequestTo<'guest'>>;
  onSignIn: () => void;
}

function suggestedNickname(): string {
  const { names } = words.peek().guest;
  const pick = (count: number) => Math.floor(Math.random() * count);
  return `${names[pick(names.length)]} ${10 + pick(90)}`;
}

/** All that stands between a stranger and a game. A nickname is filled in, so one tap is enough. */
export function NicknameScreen({ invitation, onPlay, onSignIn }: NicknameProps) {
  const { guest: text, account, lobby, levels } = words.value;
  const [nickname] = useState(suggestedNickname);
  return (
    <Screen title={invitation ? text.invites(invitation.host) : text.title} kind="nickname">
      {invitation && (
        <div>
          <p class="accent">
            <b>
              {lobby.kinds[invitation.kind]} · {levels[invitation.level]}
            </b>
          </p>
          <p class="note">{lobby.rules[invitation.kind]}</p>
        </div>
      )}
      <Form submit={text.play} onSubmit={onPlay}>
        <TextInput
          name="nickname"
          label={text.nickname}
          autocomplete="nickname"
          suggestion={nickname}
          autofocus={lastUsedDevice.peek() !== 'touch'}
        />
        <p class="note">{text.why}</p>
      </Form>
      <div class="actions">
        <Button kind="quiet" onClick={onSignIn}>
          {account.ways.signIn}
        </Button>
        {invitation && (
          <Button kind="quiet" onClick={invitation.onDecline}>
            {text.notNow}
          </Button>
        )}
      </div>
    </Screen>
  );
}

import type { Signal } from '@preact/signals';
import type { RequestTo } from '../../../protocol/routes';
import { Button } from '../../../ui/buttons';
import { Choice } from '../../../ui/form';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';
import type { AccountFlow } from '../account-flow';
import type { ApiClient } from '../api-client';
import type { BotFlow } from '../bot/flow';
import { BotButtons } from '../bot/picker';
import { apiErrorText } from '../error-words';
import { AccountPage } from './account';
import { Coins } from './coins';
import { Problem, type ServerRequest, useServerRequest } from './forms';
import { Leaders } from './leaders';
import { Name } from './name';
import { type LobbyChoice, PlayPage } from './play-page';

interface LobbyProps {
  api: ApiClient;
  accounts: AccountFlow;
  bot: BotFlow;
  choice: Signal<LobbyChoice>;
  onQuick: ServerRequest<{ anyLevel: boolean }>;
  onInvite: ServerRequest;
  onJoin: ServerRequest<RequestTo<'join'>>;
  onSignIn: () => void;
}

/** Anyone may look round it. Who the player is gets asked only on the way to a room. */
export function LobbyScreen({ api, accounts, bot, choice, ...on }: LobbyProps) {
  const text = words.value.lobby;
  const account = api.account.value;
  const { error, run } = useServerRequest();
  const { play, leaders } = text.tabs;
  const tab = account || choice.value.tab !== 'account' ? choice.value.tab : 'play';
  const title = account ? (
    <>
      <span class="visually-hidden">{words.value.online.title}: </span>
      <Name {...account} rankPoints={account.points + account.soloPoints} />
      <Coins count={account.coins} />
    </>
  ) : (
    <>
      {words.value.online.title} <Button onClick={on.onSignIn}>{words.value.account.ways.signIn}</Button>
    </>
  );
  const buttons =
    choice.value.game === 'bot' ? (
      <BotButtons bot={bot} />
    ) : (
      <>
        <Problem text={error && apiErrorText(error)} />
        <Button onClick={() => run(on.onInvite)}>{text.invite}</Button>
        <Button kind="primary" autofocus onClick={() => run(() => on.onQuick({ anyLevel: false }))}>
          {text.quick}
        </Button>
      </>
    );
  return (
    <Screen title={title} kind="lobby" footer={tab === 'play' && buttons}>
      <Choice
        label={words.value.online.title}
        hideLabel
        value={tab}
        options={account ? text.tabs : { play, leaders }}
        onChange={(next) => (choice.value = { ...choice.value, tab: next })}
      />
      {tab === 'play' && (
        <PlayPage
          {...{ api, bot, choice }}
          onAnyLevel={() => run(() => on.onQuick({ anyLevel: true }))}
          onJoin={on.onJoin}
        />
      )}
      {tab === 'leaders' && <Leaders api={api} />}
      {tab === 'account' && account && (
        <AccountPage
          account={account}
          actions={accounts.actions}
          isCodeUnseen={accounts.isCodeUnseen}
          syncState={accounts.sync.state.value}
        />
      )}
    </Screen>
  );
}

import { useState } from 'preact/hooks';
import { PRESET_IDS, PRESETS } from '../../../core/levels';
import type { RoomOptions } from '../../../protocol/messages';
import { prizeOf } from '../../../protocol/rewards';
import type { Account, RequestTo } from '../../../protocol/routes';
import { Button } from '../../../ui/buttons';
import { Choice, Switch } from '../../../ui/form';
import { Icon } from '../../../ui/icons';
import { formatNumber, formatSize } from '../../../ui/numbers';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';
import { apiErrorText } from '../error-words';
import { type AccountActions, AccountPage } from './account';
import { Form, Problem, type ServerRequest, TextInput, useServerRequest } from './forms';
import { type LeaderLoader, Leaders } from './leaders';
import { Name } from './name';

interface LobbyProps {
  account: Account;
  options: RoomOptions;
  onOptions: (options: RoomOptions) => void;
  onQuick: ServerRequest;
  onInvite: ServerRequest;
  onJoin: ServerRequest<string>;
  loadLeaders: LeaderLoader;
  actions: AccountActions;
}

const Coins = ({ count, sign = '' }: { count: number; sign?: string }) => (
  <span class="coins">
    <Icon name="coin" />
    <span class="visually-hidden">{words.value.online.coins}: </span>
    {sign + formatNumber(count)}
  </span>
);

export function LobbyScreen({ account, options, loadLeaders, actions, ...on }: LobbyProps) {
  const text = words.value.lobby;
  const [tab, setTab] = useState<keyof typeof text.tabs>('play');
  const { error, run } = useServerRequest();
  const title = (
    <>
      <span class="visually-hidden">{words.value.online.title}: </span>
      <Name nickname={account.nickname} rankPoints={account.points + account.soloPoints} />
      <Coins count={account.coins} />
    </>
  );
  const footer = tab === 'play' && (
    <>
      <Problem text={error && apiErrorText(error)} />
      <Button onClick={() => run(on.onInvite)}>{text.invite}</Button>
      <Button kind="primary" autofocus onClick={() => run(on.onQuick)}>
        {text.quick}
      </Button>
    </>
  );
  return (
    <Screen title={title} kind="lobby" footer={footer}>
      <Choice label={words.value.online.title} hideLabel value={tab} options={text.tabs} onChange={setTab} />
      {tab === 'play' && (
        <>
          <OptionsPicker options={options} onOptions={on.onOptions} />
          <Form<RequestTo<'join'>> kind="join" submit={text.join} onSubmit={({ code }) => on.onJoin(code)}>
            <TextInput name="code" label={text.code} autocomplete="off" />
          </Form>
        </>
      )}
      {tab === 'leaders' && <Leaders load={loadLeaders} />}
      {tab === 'account' && <AccountPage account={account} actions={actions} />}
    </Screen>
  );
}

function OptionsPicker({ options, onOptions }: Pick<LobbyProps, 'options' | 'onOptions'>) {
  const text = words.value.lobby;
  const kinds = {
    duel: (
      <>
        <Icon name="bolt" /> {text.kinds.duel}
      </>
    ),
    coop: (
      <>
        <Icon name="person" /> {text.kinds.coop}
      </>
    ),
  };
  const levels = PRESET_IDS.map((level) => [
    level,
    <>
      <b>{words.value.levels[level]}</b>{' '}
      <small>
        {formatSize(PRESETS[level])} <Coins count={prizeOf({ ...options, level }).coins} sign="+" />
      </small>
    </>,
  ]);
  return (
    <>
      <Choice
        label={text.kind}
        hideLabel
        kind="kinds"
        value={options.kind}
        options={kinds}
        onChange={(kind) => onOptions({ ...options, kind })}
      />
      <p class={`note kind-rule ${options.kind}`}>{text.rules[options.kind]}</p>
      <Choice
        label={words.value.newGame.level}
        hideLabel
        kind="levels"
        value={options.level}
        options={Object.fromEntries(levels)}
        onChange={(level) => onOptions({ ...options, level })}
      />
      {options.kind === 'coop' && (
        <Switch
          label={text.turns}
          note={text.turnsNote}
          on={options.turns}
          onChange={(turns) => onOptions({ ...options, turns })}
        />
      )}
    </>
  );
}

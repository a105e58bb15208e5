import { useState } from 'preact/hooks';
import { PRESET_IDS, PRESETS } from '../../core/levels';
import type { Terms } from '../../protocol/protocol';
import { prizeOf } from '../../protocol/rewards';
import type { Account, RequestTo } from '../../protocol/routes';
import { Button } from '../buttons';
import { Choice, Switch } from '../form';
import { Icon } from '../icons';
import { Screen } from '../screens/screen';
import { levelText, newGameText } from '../text/game';
import { formatNumber, formatSize } from '../text/numbers';
import { entryText } from '../text/online';
import { type AccountActions, AccountPage } from './account';
import { type Attempt, Form, Problem, TextInput, useAttempt } from './forms';
import { type LeaderLoader, Leaders } from './leaders';
import { Name } from './name';
import { lobbyText } from './text/lobby';
import { troubleText } from './text/trouble';

interface LobbyProps {
  account: Account;
  terms: Terms;
  onTerms: (terms: Terms) => void;
  onQuick: Attempt;
  onInvite: Attempt;
  onJoin: Attempt<string>;
  loadLeaders: LeaderLoader;
  actions: AccountActions;
  onClose: () => void;
}

const Coins = ({ count, sign = '' }: { count: number; sign?: string }) => (
  <span class="coins">
    <Icon name="coin" />
    <span class="unseen">{entryText.value.coins}: </span>
    {sign + formatNumber(count)}
  </span>
);

export function LobbyScreen({ account, terms, loadLeaders, actions, ...on }: LobbyProps) {
  const text = lobbyText.value;
  const [tab, setTab] = useState<keyof typeof text.tabs>('play');
  const { trouble, run } = useAttempt();
  const title = (
    <>
      <span class="unseen">{entryText.value.title}: </span>
      <Name nickname={account.nickname} rankPoints={account.points + account.soloPoints} />
      <Coins count={account.coins} />
    </>
  );
  const footer = tab === 'play' && (
    <>
      <Problem text={trouble && troubleText(trouble)} />
      <Button onClick={() => run(on.onInvite)}>{text.invite}</Button>
      <Button kind="primary" autofocus onClick={() => run(on.onQuick)}>
        {text.quick}
      </Button>
    </>
  );
  return (
    <Screen title={title} kind="lobby" footer={footer} onClose={on.onClose}>
      <Choice label={entryText.value.title} hideLabel value={tab} options={text.tabs} onChange={setTab} />
      {tab === 'play' && (
        <>
          <TermsPicker terms={terms} onTerms={on.onTerms} />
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

function TermsPicker({ terms, onTerms }: Pick<LobbyProps, 'terms' | 'onTerms'>) {
  const text = lobbyText.value;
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
      <b>{levelText.value[level]}</b>{' '}
      <small>
        {formatSize(PRESETS[level])} <Coins count={prizeOf({ ...terms, level }).coins} sign="+" />
      </small>
    </>,
  ]);
  return (
    <>
      <Choice
        label={text.kind}
        hideLabel
        kind="kinds"
        value={terms.kind}
        options={kinds}
        onChange={(kind) => onTerms({ ...terms, kind })}
      />
      <p class={`note kind-rule ${terms.kind}`}>{text.rules[terms.kind]}</p>
      <Choice
        label={newGameText.value.level}
        hideLabel
        kind="levels"
        value={terms.level}
        options={Object.fromEntries(levels)}
        onChange={(level) => onTerms({ ...terms, level })}
      />
      {terms.kind === 'coop' && (
        <Switch
          label={text.turns}
          note={text.turnsNote}
          on={terms.turns}
          onChange={(turns) => onTerms({ ...terms, turns })}
        />
      )}
    </>
  );
}

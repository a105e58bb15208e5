import type { Signal } from '@preact/signals';
import type { PresetId } from '../../../core/levels';
import type { RoomOptions } from '../../../protocol/messages';
import { prizeOf } from '../../../protocol/rewards';
import type { QueueLength, RequestTo } from '../../../protocol/routes';
import { Button } from '../../../ui/buttons';
import { Choice, Switch } from '../../../ui/form';
import { Icon, type IconName } from '../../../ui/icons';
import { words } from '../../../ui/words';
import type { ApiClient } from '../api-client';
import type { BotFlow } from '../bot/flow';
import { BotPicker } from '../bot/picker';
import { useQueues } from '../use-queues';
import { Coins } from './coins';
import { Form, type ServerRequest, TextInput } from './forms';
import { LevelChoice } from './level-choice';

/** What is chosen in the lobby. It outlasts the screen. */
export interface LobbyChoice extends Pick<RoomOptions, 'level' | 'turns'> {
  tab: 'play' | 'leaders' | 'account';
  game: RoomOptions['kind'] | 'bot';
}

interface PlayPageProps {
  api: ApiClient;
  bot: BotFlow;
  choice: Signal<LobbyChoice>;
  onAnyLevel: () => void;
  onJoin: ServerRequest<RequestTo<'join'>>;
}

const ICONS: Record<LobbyChoice['game'], IconName> = { duel: 'bolt', coop: 'person', bot: 'bot' };

const Waiting = ({ count }: { count: number }) =>
  count > 0 && (
    <span class="waiting-count">
      <Icon name="person" />
      <span aria-hidden="true">{count}</span>
      <span class="visually-hidden">{words.value.lobby.waiting(count)}</span>
    </span>
  );

export function PlayPage({ api, bot, choice, onAnyLevel, onJoin }: PlayPageProps) {
  const text = words.value.lobby;
  const { game, level, turns } = choice.value;
  const queues = useQueues(api);
  const choose = (change: Partial<LobbyChoice>) => void (choice.value = { ...choice.value, ...change });
  /** One who takes any level waits for each of them. */
  const isFor = (queue: QueueLength, kind: string, wanted?: PresetId) =>
    queue.kind === kind && (!wanted || queue.level === wanted || queue.level === 'any');
  const countOf = (kind: string, wanted?: PresetId) =>
    (queues ?? []).reduce((sum, queue) => sum + (isFor(queue, kind, wanted) ? queue.count : 0), 0);

  const names = { ...text.kinds, bot: words.value.bot.name };
  const games = (['duel', 'coop', 'bot'] as const).map((each) => [
    each,
    <>
      <Icon name={ICONS[each]} /> {names[each]} <Waiting count={countOf(each)} />
    </>,
  ]);
  const picker = (
    <Choice<LobbyChoice['game']>
      label={text.kind}
      hideLabel
      kind="kinds"
      value={game}
      options={Object.fromEntries(games)}
      onChange={(next) => choose({ game: next })}
    />
  );
  if (game === 'bot') {
    return (
      <>
        {picker}
        <BotPicker bot={bot} />
      </>
    );
  }
  const waiting = countOf(game);
  const news = queues === null ? text.noConnection : waiting > 0 ? text.waiting(waiting) : text.nobodyWaits;
  return (
    <>
      {picker}
      <p class={`note kind-rule ${game}`}>{text.rules[game]}</p>
      <LevelChoice
        value={level}
        onChange={(next) => choose({ level: next })}
        detail={(each) => (
          <>
            <Coins count={prizeOf({ kind: game, level: each }).coins} sign="+" />
            <Waiting count={countOf(game, each)} />
          </>
        )}
      />
      <Button kind={waiting > 0 ? 'any-level lively' : 'any-level'} icon="globe" onClick={onAnyLevel}>
        {text.anyLevel} <small>{queues === undefined ? text.loading : news}</small>
      </Button>
      {game === 'coop' && (
        <Switch
          label={text.turns}
          note={text.turnsNote}
          on={turns}
          onChange={(next) => choose({ turns: next })}
        />
      )}
      <Form kind="join" submit={text.join} onSubmit={onJoin}>
        <TextInput name="code" label={text.code} autocomplete="off" />
      </Form>
    </>
  );
}

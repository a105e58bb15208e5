import './history.css';
import { computed, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Order } from '../../../progress/game-figures';
import type { LoggedGame } from '../../../progress/logged-game';
import { sameCategory } from '../../../progress/profile';
import type { Shell } from '../../../shell/shell';
import type { GameLog } from '../../../shell/storage/log/game-log';
import { wayBack } from '../../../shell/way-back';
import { IconButton } from '../../../ui/buttons';
import { download } from '../../../ui/file-dialogs';
import { Choice } from '../../../ui/form';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';
import { startOfList } from '../windowed';
import { CategoryButton, categoriesOf } from './categories';
import { historyAsCsv } from './export';
import { Figures } from './figures';
import { GameList } from './game-list';

/** What was chosen lives out here, as a screen is drawn anew after another screen or a replay. */
export function historyScreenOf(shell: Shell, { games: log, recordIds }: GameLog): ComponentType {
  const { screens, actions, player, messages } = shell;
  const categories = computed(() => categoriesOf(log.value));
  const chosen = signal(log.peek().at(-1));
  const tab = signal<'figures' | 'games'>('figures');
  const order = signal<Order>({ by: 'date', descending: true });
  const place = signal(startOfList());
  const games = computed(() => {
    const wanted = chosen.value;
    return categories.value.find(([first]) => wanted && sameCategory(first, wanted)) ?? categories.value[0];
  });
  const record = computed(
    () =>
      player.profile.value.records.find((one) => games.value && sameCategory(one, games.value[0]))?.time ??
      null,
  );
  const change = <Value,>(choice: { value: Value }, value: Value) => {
    choice.value = value;
    place.value = startOfList();
  };
  function watch({ id }: LoggedGame): void {
    if (!recordIds.peek().has(id)) return messages.notify(() => words.value.history.noReplay);
    actions.watchStoredReplay(id, wayBack(shell, place.peek()));
  }

  const CategoryScreen = () => (
    <Screen title={words.value.history.category}>
      <div class="stack">
        {categories.value.map((category) => (
          <CategoryButton
            key={category[0].id}
            games={category}
            kind={category === games.value ? 'chosen' : ''}
            autofocus={category === games.value}
            onClick={() => {
              change(chosen, category[0]);
              screens.close();
            }}
          />
        ))}
      </div>
    </Screen>
  );

  return function HistoryScreen() {
    const text = words.value.history;
    const footer = games.value && (
      <>
        <Choice
          label={text.title}
          hideLabel
          value={tab.value}
          options={text.tabs}
          onChange={(next) => change(tab, next)}
        />
        <IconButton
          icon="save"
          label={text.export}
          onClick={() => download('iso-mines-history.csv', historyAsCsv(log.peek()))}
        />
      </>
    );
    return (
      <Screen title={text.title} kind={games.value ? 'history' : 'history blank'} footer={footer}>
        {games.value ? (
          <>
            <CategoryButton games={games.value} kind="opens" onClick={() => screens.open(CategoryScreen)} />
            {tab.value === 'figures' ? (
              <Figures games={games.value} record={record.value} place={place.value} onOpen={watch} />
            ) : (
              <GameList
                games={games.value}
                record={record.value}
                order={order.value}
                place={place.value}
                onOrder={(next) => change(order, next)}
                onOpen={watch}
              />
            )}
          </>
        ) : (
          <p class="empty">{text.empty}</p>
        )}
      </Screen>
    );
  };
}

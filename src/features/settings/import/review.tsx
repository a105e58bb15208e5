import { useMemo, useState } from 'preact/hooks';
import { isEqual } from '../../../formats/json';
import { type Shell, useShell } from '../../../shell/shell';
import type { GameLog } from '../../../shell/storage/log/game-log';
import { ConfirmScreen } from '../../../ui/confirm';
import { Switch } from '../../../ui/form';
import { formatNumber } from '../../../ui/numbers';
import { fileProblemText } from '../../../ui/problem-words';
import { words } from '../../../ui/words';
import { readBackup } from '../backup';
import { commitImport } from './commit';
import { gainsOf } from './gains';
import { type Incoming, incomingOf } from './incoming';
import { type Choices, planImport } from './plan';
import { unreadableIn } from './unreadable';

/** `onImported` runs only if all of it was stored. */
export async function reviewImport(
  shell: Shell,
  name: string,
  text: string,
  onImported?: () => void,
): Promise<void> {
  const { store, games, screens, messages } = shell;
  const backup = readBackup(store, text);
  if (!backup.ok) return messages.notifyAboutFile(() => fileProblemText(name, backup.problem));
  const log = await games.open();
  const incoming = incomingOf(backup.value);
  screens.open(() => <ImportReview {...{ log, incoming, onImported }} />);
}

interface Props {
  log: GameLog;
  incoming: Incoming;
  onImported?: () => void;
}

/** Shows what an import would add, and asks about what it could only replace. */
function ImportReview({ log, incoming, onImported }: Props) {
  const { store, player, features, screens, messages } = useShell();
  const text = words.value.storage;
  // A browser that has seen no game has no settings worth keeping.
  const [choices, setChoices] = useState({ settings: player.profile.peek().games === 0, inProgress: false });
  const [isBusy, setBusy] = useState(false);
  const plans = useMemo(
    () => [false, true].map((all) => planImport(store, log, incoming, { settings: all, inProgress: all })),
    [incoming],
  );
  const plan = plans[Number(choices.inProgress)];
  const gains = useMemo(() => (plan ? gainsOf(store, log, incoming, plan) : []), [plan]);
  const unreadable = useMemo(() => unreadableIn(store, incoming.backup), [incoming]);
  const isWhole = unreadable.length === 0;
  const contested = [...store.opened.keys()].filter(
    (name) => !isEqual(plans[0]?.values.get(name), plans[1]?.values.get(name)),
  );
  const choice = (name: keyof Choices) => (
    <Switch
      {...text.take[name]}
      on={choices[name]}
      onChange={(on) => setChoices({ ...choices, [name]: on })}
    />
  );

  async function merge(): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    const shown = screens.opened.peek().at(-1);
    const outcome = await commitImport(store, log, incoming, choices, () => {
      for (const feature of features) feature.onImport?.();
    });
    if (outcome === 'imported') onImported?.();
    if (screens.opened.peek().at(-1) === shown) screens.close();
    messages.notifyAboutFile(() => words.value.storage.outcomes[outcome]);
  }

  return (
    <ConfirmScreen
      title={text.review}
      body={!isWhole || gains.some(({ added }) => added > 0) ? text.reviewNote : text.nothingNew}
      confirm={isBusy ? text.merging : isWhole ? text.merge : text.mergeRest}
      cancel={text.cancel}
      onConfirm={() => void merge()}
    >
      {!isWhole && (
        <p class="problem" role="alert">
          {text.unreadable(unreadable)}
        </p>
      )}
      <table class="table">
        <thead>
          <tr>
            <td />
            <th scope="col">{text.now}</th>
            <th scope="col">{text.added}</th>
          </tr>
        </thead>
        <tbody>
          {gains
            .filter(({ now, added }) => now + added > 0)
            .map(({ name, now, added }) => (
              <tr key={name}>
                <th scope="row">{text.rows[name] ?? name}</th>
                <td>{formatNumber(now)}</td>
                <td>{added > 0 ? <b>+{formatNumber(added)}</b> : '—'}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {contested.includes('settings') && choice('settings')}
      {contested.some((name) => name !== 'settings') && choice('inProgress')}
    </ConfirmScreen>
  );
}

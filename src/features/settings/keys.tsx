import { useLayoutEffect, useState } from 'preact/hooks';
import { actionOf, canBind, KEY_ACTIONS, type KeyAction, keysOf, rebind } from '../../core/keys';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { keyFor, keysFor, nameOfKey } from '../../ui/key-names';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';

/** Until the returned function is called, a plain key goes to `onKey` alone. Tab and shortcuts work as ever. */
function takeKeys(onKey: (code: string) => void): () => void {
  function take(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || code === 'Tab' || code.startsWith('Shift')) return;
    if (canBind(code) || code === 'Escape') event.preventDefault();
    event.stopPropagation();
    if (repeat) return;
    // Firefox presses the focused button as Space comes up.
    addEventListener('keyup', (up) => up.preventDefault(), { once: true });
    onKey(code);
  }
  addEventListener('keydown', take, true);
  return () => removeEventListener('keydown', take, true);
}

export function KeysScreen() {
  const { settings, screens } = useShell();
  const text = words.value.keys;
  const [waiting, setWaiting] = useState<KeyAction | null>(null);
  const [news, setNews] = useState('');

  function wait(action: KeyAction | null): void {
    setWaiting(action);
    setNews(action ? text.press(text.actions[action]) : '');
  }

  function bind(action: KeyAction, code: string): void {
    if (code === 'Escape') return wait(null);
    if (!canBind(code)) return setNews(text.reserved);
    const { keys } = settings.current.peek();
    const other = actionOf(keysOf(keys), code);
    settings.change({ keys: rebind(keys, action, code) });
    const moved = other && other !== action ? ` ${text.bound(text.actions[other], keyFor(other))}` : '';
    setWaiting(null);
    setNews(text.bound(text.actions[action], nameOfKey(code)) + moved);
  }

  function reset(): void {
    settings.change({ keys: {} });
    setWaiting(null);
    setNews(text.wereReset);
  }

  useLayoutEffect(() => (waiting ? takeKeys((code) => bind(waiting, code)) : undefined), [waiting]);
  const footer = (
    <>
      <p role="status">{news || text.note}</p>
      <Button icon="undo" onClick={reset}>
        {text.reset}
      </Button>
    </>
  );
  return (
    <Screen title={text.title} kind="keys" onClose={screens.close} footer={footer}>
      {KEY_ACTIONS.map((action) => (
        <button
          key={action}
          type="button"
          class="setting"
          aria-pressed={action === waiting}
          onClick={() => wait(action)}
          onBlur={() => action === waiting && wait(null)}
        >
          <span>{text.actions[action]}</span> <small>{keysFor(action).slice(1).join(', ')}</small>{' '}
          <kbd>{action === waiting ? '…' : keyFor(action)}</kbd>
        </button>
      ))}
    </Screen>
  );
}

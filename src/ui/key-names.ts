import { signal } from '@preact/signals';
import { type KeyAction, keysOf } from '../core/keys';
import { words } from './words';

/** The player's keys, so that titles and instructions can name them. The shell keeps it up to date. */
export const boundKeys = signal(keysOf({}));

/** What the player's own layout prints on each key, where the browser tells. */
const printed = signal<ReadonlyMap<string, string> | null>(null);

const SIGNS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Equal: '+',
  Minus: '−',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Add: '+',
  Subtract: '−',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
};

export async function readKeyboardLayout(): Promise<void> {
  if (!('keyboard' in navigator)) return;
  const keyboard = navigator.keyboard as { getLayoutMap?(): Promise<ReadonlyMap<string, string>> } | null;
  // A frame may be refused it.
  printed.value = (await keyboard?.getLayoutMap?.().catch(() => null)) ?? null;
}

export function nameOfKey(code: string): string {
  if (code === 'Space') return words.value.keys.space;
  if (code.startsWith('Numpad')) return `Num ${nameOfKey(code.slice('Numpad'.length))}`;
  const letter = printed.value?.get(code) ?? '';
  const isPrinted = /^[a-z]$/.test(letter) || (letter !== '' && letter < 'a' && code.startsWith('Key'));
  return isPrinted ? letter.toUpperCase() : (SIGNS[code] ?? code.replace(/^(Key|Digit)/, ''));
}

/** The name of an action's first key. */
export function keyFor(action: KeyAction): string {
  const [code] = boundKeys.value[action];
  return code ? nameOfKey(code) : '—';
}

/** All its keys, less the number pad's spares. */
export const keysFor = (action: KeyAction): string[] =>
  boundKeys.value[action].filter((code, place) => place === 0 || !code.startsWith('Numpad')).map(nameOfKey);

export const titleWithKey = (label: string, action: KeyAction): string => `${label} (${keyFor(action)})`;

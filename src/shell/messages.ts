import { signal } from '@preact/signals';
import type { Message, Toast } from '../ui/hud/messages';

const TOAST_MS = 3000;
/** A toast that others wait behind stays only long enough to be read: one win can bring six. */
const HURRIED_TOAST_MS = 1400;
const MAX_MESSAGES = 3;

/** Notices wait until they are dismissed or have had time to be read. */
export const messages = signal<Message[]>([]);
/** Toasts show one at a time, in order. */
export const toasts = signal<Toast[]>([]);

/** `text` is a function so that a notice follows the language. */
export function notify(text: Message['text']): void {
  const message = { text };
  withdraw(text());
  messages.value = [...messages.value, message].slice(-MAX_MESSAGES);
  setTimeout(() => dismiss(message), 5000 + 70 * text().length);
}

/** Takes away a notice that is no longer true. */
export function withdraw(words: string): void {
  messages.value = messages.peek().filter(({ text }) => text() !== words);
}

export function dismiss(message: Message): void {
  messages.value = messages.value.filter((other) => other !== message);
}

export function toast(next: Toast): void {
  toasts.value = [...toasts.value, next];
  if (toasts.value.length === 1) showFirstToast();
}

function showFirstToast(): void {
  toasts.value[0]?.onShow();
  setTimeout(() => {
    if (toasts.value.length > 1) endFirstToast();
    else setTimeout(endFirstToast, TOAST_MS - HURRIED_TOAST_MS);
  }, HURRIED_TOAST_MS);
}

function endFirstToast(): void {
  toasts.value = toasts.value.slice(1);
  if (toasts.value.length > 0) showFirstToast();
}

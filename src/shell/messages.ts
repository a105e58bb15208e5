import { signal } from '@preact/signals';
import type { Message, Toast } from '../ui/hud/messages';

const TOAST_MS = 3000;
/** A toast that others wait behind stays only long enough to be read: one win can bring six. */
const HURRIED_TOAST_MS = 1400;
const MAX_MESSAGES = 3;

/** Their text is a function, so that it follows the language. */
export class Messages {
  /** They wait until they are dismissed or have had time to be read. */
  readonly shown = signal<Message[]>([]);
  /** Toasts show one at a time, in order. */
  readonly toasts = signal<Toast[]>([]);
  /** Storage is read before the words have loaded, and what it has to say waits here. */
  private waiting: Message[] | null = [];

  /** Call it once there are words. */
  start(): void {
    const { waiting } = this;
    this.waiting = null;
    for (const message of waiting ?? []) this.add(message);
  }

  notify(text: Message['text'], action?: Message['action'], ms?: number): void {
    this.add({ text, action, ms });
  }

  notifyAboutFile(text: Message['text']): void {
    this.add({ text, isAboutFile: true });
  }

  /** Call it when a file is opened: what was said of an earlier one would be read as said of this. */
  withdrawAboutFiles(): void {
    this.shown.value = this.shown.peek().filter(({ isAboutFile }) => !isAboutFile);
  }

  /** Resolves if the player asks to try again. */
  offerRetry(text: Message['text']): Promise<void> {
    return new Promise((onRetry) => this.add({ text, onRetry }));
  }

  /** Takes away a message that is no longer true. */
  withdraw(outdated: Message['text']): void {
    this.shown.value = this.shown.peek().filter(({ text }) => text() !== outdated());
  }

  dismiss(message: Message): void {
    this.shown.value = this.shown.peek().filter((other) => other !== message);
  }

  toast(next: Toast): void {
    this.toasts.value = [...this.toasts.peek(), next];
    if (this.toasts.peek().length === 1) this.showFirstToast();
  }

  private add(message: Message): void {
    if (this.waiting) return void this.waiting.push(message);
    this.withdraw(message.text);
    this.shown.value = [...this.shown.peek(), message].slice(-MAX_MESSAGES);
    if (!message.onRetry)
      setTimeout(() => this.dismiss(message), message.ms ?? 5000 + 70 * message.text().length);
  }

  private showFirstToast(): void {
    this.toasts.peek()[0]?.onShow();
    setTimeout(() => {
      if (this.toasts.peek().length > 1) this.endFirstToast();
      else setTimeout(() => this.endFirstToast(), TOAST_MS - HURRIED_TOAST_MS);
    }, HURRIED_TOAST_MS);
  }

  private endFirstToast(): void {
    this.toasts.value = this.toasts.peek().slice(1);
    if (this.toasts.peek().length > 0) this.showFirstToast();
  }
}

import { expect, test, vi } from 'vitest';
import { Messages } from '../../src/shell/messages';

test('six toasts all show, in order, within ten seconds, and the last is not hurried', () => {
  vi.useFakeTimers({ now: 0 });
  const messages = new Messages();
  const { toasts } = messages;
  const shown: number[] = [];
  for (let place = 0; place < 6; place++)
    messages.toast({ icon: 'star', text: () => ['', ''], onShow: () => shown.push(place) });
  vi.advanceTimersByTime(9900);
  expect(shown).toEqual([0, 1, 2, 3, 4, 5]);
  expect(toasts.value).toHaveLength(1);
  vi.advanceTimersByTime(100);
  expect(toasts.value).toEqual([]);
  vi.useRealTimers();
});

test('a message goes when it has been read, unless it is given a time', () => {
  vi.useFakeTimers();
  const messages = new Messages();
  const texts = () => messages.shown.value.map(({ text }) => text());
  messages.start();
  messages.notify(() => 'brief');
  messages.notify(() => 'lasting', undefined, 30_000);
  vi.advanceTimersByTime(29_900);
  expect(texts()).toEqual(['lasting']);
  vi.advanceTimersByTime(100);
  expect(texts()).toEqual([]);
  vi.useRealTimers();
});

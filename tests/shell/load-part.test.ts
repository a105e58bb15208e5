import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadWords } from '../../src/locales/load';
import { createLoadPart } from '../../src/shell/load-part';
import { Messages } from '../../src/shell/messages';
import { setLanguage } from '../../src/ui/words';

beforeEach(async () => {
  setLanguage('en', await loadWords('en'));
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => void vi.useRealTimers());

test('parts that hang get one message, which goes when the last of them comes after all', async () => {
  const messages = new Messages();
  messages.start();
  const load = createLoadPart(messages, async () => {});
  const shown = () => messages.shown.value.map(({ text }) => text());
  const parts = [20_000, 40_000].map((ms) => {
    const download = new Promise((resolve) => setTimeout(resolve, ms, ms));
    return load(() => download);
  });
  await vi.advanceTimersByTimeAsync(11_000);
  expect(shown()).toEqual([]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect([await parts[0], shown()]).toEqual([20_000, [expect.stringContaining('did not load')]]);
  await vi.advanceTimersByTimeAsync(20_000);
  expect([await parts[1], shown()]).toEqual([40_000, []]);
});

import { expect, test, vi } from 'vitest';
import { logFailure } from '../../src/server/log';

test('a failure is one line with its message, cause and location, and nothing else that is attached to it', () => {
  const written = vi.spyOn(console, 'error').mockImplementation(() => {});
  const error = new Error('connection\nended', { cause: new Error('shutdown') });
  logFailure(Object.assign(error, { code: '57P01', client: { password: 'hidden' } }));
  expect(written.mock.calls).toEqual([
    [
      expect.stringMatching(
        /^\S+ iso-mines: Error: connection ended \(57P01\) because shutdown at \S*log\.test\S*$/,
      ),
    ],
  ]);
  written.mockRestore();
});

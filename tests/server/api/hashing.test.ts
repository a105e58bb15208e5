import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Accounts } from '../../../src/server/api/accounts';
import { openDatabase, secretOf } from '../../../src/server/data/database';
import { GuestStore } from '../../../src/server/data/guest-store';
import { PASSWORD } from '../support/bot';
import { remove, temporaryFolder } from '../support/server';

const noCookies = () => ({ received: new Headers(), toSet: [] });

/** Holds back every password hash until the function that it adds to the list is called. */
function holdHashes() {
  const held = [];
  const { scrypt } = crypto;
  const spy = vi.spyOn(crypto, 'scrypt').mockImplementation((...args) => held.push(() => scrypt(...args)));
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return held;
}

test('the database is free while eight new passwords are hashed', async () => {
  const dataFolder = temporaryFolder();
  onTestFinished(() => remove(dataFolder));
  const database = await openDatabase({ dataFolder, databaseUrl: null });
  const secret = await secretOf(database.db);
  const accounts = new Accounts(database, new GuestStore(database.db), secret, new URL('http://127.0.0.1'));
  const held = holdHashes();

  const signUps = Array.from({ length: 8 }, (_, index) =>
    accounts.signUp(noCookies(), `player ${index}`, PASSWORD),
  );
  await expect.poll(() => held.length, { timeout: 20_000 }).toBe(8);
  // This takes the write lock, and reads.
  expect(await secretOf(database.db)).toBe(secret);
  for (const hash of held) hash();
  expect(new Set(await Promise.all(signUps)).size).toBe(8);
  await database.db.destroy();
});

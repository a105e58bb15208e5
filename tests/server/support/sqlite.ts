import { join } from 'node:path';
import Sqlite from 'libsql';
import { DATABASE_FILE } from '../../../src/server/data/database';

/** Runs one statement on a data folder's database, as its operator could. Returns any rows. */
export function sqlIn(folder, text, ...values) {
  const database = new Sqlite(join(folder, DATABASE_FILE));
  try {
    database.pragma('busy_timeout = 5000');
    const statement = database.prepare(text);
    return statement.reader ? statement.all(values) : statement.run(values);
  } finally {
    database.close();
  }
}

import { fromEnvelope } from '../../../formats/stored';
import { words } from '../../../ui/words';
import type { Games, LogServices } from '../games';
import { StoredValue } from '../stored-value';
import { openDatabaseStore } from './database-store';
import { GameLog } from './game-log';
import { EMPTY_LOG, LOG, type StoredLog } from './log-format';
import type { LogStore } from './log-store';
import { textStore } from './text-store';

/** Some browsers never answer. */
const PATIENCE_MS = 10_000;

function openDatabase(factory: IDBFactory): Promise<LogStore> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error('No answer'));
    openDatabaseStore(factory)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

export async function openGameLog(
  shell: LogServices,
  pending: Games['pending'],
  database: () => IDBFactory | undefined,
): Promise<GameLog> {
  const { store, messages } = shell;
  const text = new StoredValue(LOG, EMPTY_LOG, store.texts, messages);
  let logStore = textStore(text);
  const takeOver = ({ baseline, games, records }: StoredLog) =>
    logStore.merge({ baseline, games, records: new Map(records) });
  try {
    const factory = database();
    if (factory) logStore = await openDatabase(factory);
    // What an earlier visit logged while IndexedDB was out of reach.
    if (factory && text.read() !== EMPTY_LOG) {
      await takeOver(text.read());
      store.texts.write(text.key, null);
    }
    // What a release without a log has imported.
    const { log, ...unknown } = store.unknownParts();
    const imported = fromEnvelope(LOG, log);
    if (imported.ok) {
      await takeOver(imported.value.value);
      store.keepUnknownParts(unknown);
    }
  } catch (error) {
    console.warn('The log of games did not open whole:', error);
    if ((error as Error | null)?.name === 'VersionError')
      messages.notify(() => words.value.storage.newer(LOG.name));
  }
  return new GameLog(shell, pending, logStore);
}

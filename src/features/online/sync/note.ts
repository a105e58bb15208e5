import * as v from 'valibot';
import { Count, fromEnvelope, type StoredFormat, toEnvelope } from '../../../formats/stored';
import type { GameLog } from '../../../shell/storage/log/game-log';

const NoteSchema = v.object({
  /** The account whose progress this browser holds. It outlasts signing out. */
  owner: v.nullable(v.object({ id: v.string(), nickname: v.string(), isGuest: v.boolean() })),
  /** Someone has signed in here, and has not said that the progress is theirs. */
  mustAsk: v.boolean(),
  /** The revision of this browser's log that the server has, and that of the server's copy that this browser has. */
  sent: Count,
  received: Count,
});
export type SyncNote = v.InferOutput<typeof NoteSchema>;

/** It lies in the log, so that the two are lost together. No backup holds it. */
const SYNC_NOTE: StoredFormat<SyncNote> = { name: 'sync', version: 1, schema: NoteSchema, parts: [] };

export async function readNote({ store }: GameLog): Promise<SyncNote> {
  const json = await store.note();
  const note = fromEnvelope(SYNC_NOTE, json);
  return note.ok ? note.value.value : { owner: null, mustAsk: json !== undefined, sent: 0, received: 0 };
}

export const writeNote = ({ store }: GameLog, note: SyncNote): Promise<void> =>
  store.setNote(toEnvelope(SYNC_NOTE, note));

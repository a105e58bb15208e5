import * as v from 'valibot';
import { type GameRecord, layoutOf } from '../core/record';
import type { Result } from '../core/result';
import { packRecord, RecordSchema } from './record';
import { type Format, readStored, type StoredProblem, writeStored } from './stored';

/** The game's own replay file. */
export const REPLAY: Format<GameRecord> = {
  name: 'replay',
  version: 1,
  schema: v.pipe(
    RecordSchema,
    v.check((record) => layoutOf(record) !== null),
  ),
  pack: packRecord,
};

export const readReplay = (text: string): Result<GameRecord, StoredProblem> => readStored(REPLAY, text);
export const writeReplay = (record: GameRecord): string => writeStored(REPLAY, record);

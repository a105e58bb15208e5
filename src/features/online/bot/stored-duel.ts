import * as v from 'valibot';
import { PRESET_IDS } from '../../../core/levels';
import { packRecord, RecordSchema } from '../../../formats/record';
import { Count, Finite, type StoredFormat } from '../../../formats/stored';
import { STRENGTHS } from '../../../solver/human-pace';

/** The pairs hold the player's first, then the bot's. */
const DuelSchema = v.object({
  level: v.picklist(PRESET_IDS),
  strength: v.picklist(STRENGTHS),
  wins: v.tuple([Count, Count]),
  /** Negative during the countdown. */
  clockMs: Finite,
  records: v.tuple([RecordSchema, RecordSchema]),
});

export type SavedDuel = v.InferOutput<typeof DuelSchema>;
export type BotOptions = Pick<SavedDuel, 'level' | 'strength'>;

/** An unfinished duel with the bot. Nothing is at stake in one, so a backup does not hold it. */
export const STORED_DUEL: StoredFormat<SavedDuel> = {
  name: 'bot-duel',
  version: 1,
  schema: DuelSchema,
  parts: [],
  pack: (duel) => ({ ...duel, records: duel.records.map(packRecord) }),
};

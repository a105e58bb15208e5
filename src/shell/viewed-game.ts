import * as v from 'valibot';
import { REPLAY, type Recording } from '../formats/replay';
import { Finite, type StoredFormat, writeStored } from '../formats/stored';
import { TERRAIN_IDS } from '../terrains';
import { storageKeyOf } from './storage/stored-value';
import { openTabNotes } from './storage/tab-notes';

/** A finished game that is on the screen, and how far the player has come in it. */
export interface ViewedGame {
  recording: Recording;
  terrain: string;
  gameId?: string | null;
  /** A replay's time in ms, or a review's page. */
  place: number;
}

type Viewer = 'replay' | 'review';

export const viewedGameFormat = (viewer: Viewer): StoredFormat<ViewedGame> => ({
  name: `${viewer}-place`,
  version: 1,
  schema: v.object({
    recording: REPLAY.schema,
    terrain: v.picklist(TERRAIN_IDS),
    gameId: v.nullish(v.string()),
    place: Finite,
  }),
  pack: (viewed) => ({ ...viewed, recording: REPLAY.pack?.(viewed.recording) }),
  parts: [],
});

/** For a reload, which hides the page first. A record can be long, so it is not written at each step. */
export function keepViewedGame(viewer: Viewer, viewed: ViewedGame | null): void {
  const format = viewedGameFormat(viewer);
  openTabNotes().write(storageKeyOf(format), viewed && writeStored(format, viewed));
}

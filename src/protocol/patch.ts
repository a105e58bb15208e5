import type { View } from '../core/view';

/** The difference between two views of one field. It is made from views, so it tells no more than they do. */
export interface ViewPatch extends Pick<View, 'phase' | 'minesLeft' | 'safeLeft' | 'tally'> {
  /** Pairs of a cell and its new tile. */
  tiles: number[];
}

export function diffViews(before: View, after: View): ViewPatch {
  const tiles: number[] = [];
  for (let cell = 0; cell < after.tiles.length; cell++) {
    if (after.tiles[cell] !== before.tiles[cell]) tiles.push(cell, after.tiles[cell] as number);
  }
  const { phase, minesLeft, safeLeft, tally } = after;
  return { phase, minesLeft, safeLeft, tally, tiles };
}

export function patchView(view: View, patch: ViewPatch): View {
  const tiles = Uint8Array.from(view.tiles);
  for (let at = 0; at < patch.tiles.length; at += 2) {
    tiles[patch.tiles[at] as number] = patch.tiles[at + 1] as number;
  }
  return { ...view, ...patch, tiles };
}

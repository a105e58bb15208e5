import { allCells, neighbours } from '../../src/core/grid';
import { cluesOf, MINED } from '../../src/core/layout';
import { TILE_LETTERS, Tile } from '../../src/core/view';
import { nextMoves } from '../../src/solver/bot';

/** A position from rows in the script API's letters. */
export const position = (mineCount, ...rows) => ({
  width: rows[0].length,
  height: rows.length,
  mineCount,
  tiles: Uint8Array.from(rows.join(''), (letter) => TILE_LETTERS.indexOf(letter)),
});

/** A position over a known layout, which `dig` opens in place. Digging a mine throws. */
export function dugAt(field, mines, first) {
  const clues = cluesOf({ ...field, mines });
  const seen = { ...field, tiles: new Uint8Array(clues.length).fill(Tile.closed) };
  const dig = (start) => {
    if (clues[start] === MINED) throw new Error(`dug the mine at ${start}`);
    const cells = new Set([start]);
    for (const cell of cells) {
      seen.tiles[cell] = clues[cell];
      if (clues[cell] === 0) for (const next of neighbours(field, cell)) cells.add(next);
    }
  };
  const safeLeft = () => allCells(field).filter((cell) => clues[cell] !== MINED && seen.tiles[cell] > 8);
  dig(first);
  return { seen, dig, safeLeft };
}

/** The positions in which the simple steps run out, as a lucky player clears a layout. */
export function* stuckPositions(field, mines, first, random) {
  const { seen, dig, safeLeft } = dugAt(field, mines, first);
  for (let safe = safeLeft(); safe.length > 0; safe = safeLeft()) {
    const digs = nextMoves(seen).filter(({ kind }) => kind === 'dig');
    for (const { cell } of digs) dig(cell);
    if (digs.length > 0) continue;
    yield { ...seen, tiles: seen.tiles.slice() };
    dig(safe[Math.floor(random() * safe.length)]);
  }
}

export const onBorder = ({ width, height }, cell) => neighbours({ width, height }, cell).length < 8;

// The field in words, for a screen reader.
import type { GameEvent } from '../../core/events';
import { columnOf, neighbours, rowOf } from '../../core/grid';
import { Tile, type View } from '../../core/view';
import { words } from '../words';

export const describePlace = (view: View, cell: number): string =>
  words.value.field.place(columnOf(view, cell) + 1, rowOf(view, cell) + 1);

function describeTile(view: View, cell: number): string {
  const text = words.value.field;
  const tile = view.tiles[cell] ?? Tile.hidden;
  if (tile >= Tile.closed) return text.tiles[tile - Tile.closed] ?? '';
  const number = tile === 0 ? text.empty : String(tile);
  return view.lanterns.includes(cell) ? `${number}, ${text.lantern}` : number;
}

export const describeCell = (view: View, cell: number): string =>
  `${describeTile(view, cell)}, ${describePlace(view, cell)}`;

export function describeNeighbours(view: View, cell: number): string {
  const described = neighbours(view, cell).map((next) => {
    const direction =
      4 + 3 * (rowOf(view, next) - rowOf(view, cell)) + columnOf(view, next) - columnOf(view, cell);
    return `${words.value.field.directions[direction]}: ${describeTile(view, next)}`;
  });
  return described.join('; ');
}

/** One message for all that a move did; empty if it did nothing. */
export function describeEvents(view: View, events: readonly GameEvent[]): string {
  const text = words.value.field;
  if (events.length > 1 && events.every((event) => event.type === 'marked' && event.mark === 'flag'))
    return `${text.flagged(events.length)}. ${text.minesLeft(view.minesLeft)}`;
  return events.flatMap((event) => describeEvent(view, event)).join('. ');
}

function describeEvent(view: View, event: GameEvent): string[] {
  const text = words.value.field;
  switch (event.type) {
    case 'opened': {
      const [first = event.origin] = event.cells;
      const what = event.cells.length === 1 ? describeCell(view, first) : text.opened(event.cells.length);
      return event.cause === 'gift' ? [text.gift, what] : [what];
    }
    case 'marked':
      return [text.marks[event.mark], text.minesLeft(view.minesLeft)];
    case 'refused':
      return [text.refused];
    case 'lantern':
      return [text.lanternFound];
    case 'blast':
      return [text.blast(describePlace(view, event.cell))];
    case 'won':
      // A duel can be won on a field that is not cleared. Its result says how.
      return view.safeLeft === 0 ? [text.won] : [];
    case 'lost':
      return [text.lost(describePlace(view, event.cell))];
    case 'chorded':
      return [];
  }
}

import type { GameEvent, Mark } from '../core/events';
import { isOver, type PlainMove } from '../core/game';
import { neighbours } from '../core/grid';
import { isNumber, Tile, type View } from '../core/view';
import type { FieldChange } from './messages';
import { patchView } from './patch';

const TILE_OF: Record<Mark, number> = { none: Tile.closed, flag: Tile.flag, question: Tile.question };

const markOf = (tile: number | undefined) =>
  (Object.keys(TILE_OF) as Mark[]).find((mark) => TILE_OF[mark] === tile);
const isDiggable = (tile: number | undefined) => tile === Tile.closed || tile === Tile.question;

/**
 * The player's field as the server last sent it, with the moves that it has not yet answered. A mark
 * shows at once. What a dig finds cannot be known, so its cells only sink until the answer comes.
 */
export class PredictedView {
  private readonly unanswered = new Map<number, PlainMove>();

  constructor(private confirmed: View) {}

  get view(): View {
    let view = this.confirmed;
    if (isOver(view)) return view;
    for (const move of this.unanswered.values()) {
      if (move.kind !== 'mark' || !markOf(view.tiles[move.cell])) continue;
      const added = Number(move.mark === 'flag') - Number(view.tiles[move.cell] === Tile.flag);
      const tiles = Uint8Array.from(view.tiles);
      tiles[move.cell] = TILE_OF[move.mark];
      view = { ...view, tiles, minesLeft: view.minesLeft - added };
    }
    return view;
  }

  /** The closed cells that unanswered moves are about to open. */
  get digging(): number[] {
    const { view } = this;
    const { tiles } = view;
    const targetsOf = ({ kind, cell }: PlainMove) => {
      if (kind !== 'chord') return kind === 'dig' ? [cell] : [];
      const around = neighbours(view, cell);
      const flags = around.filter((next) => tiles[next] === Tile.flag).length;
      return isNumber(tiles[cell]) && flags === tiles[cell] ? around : [];
    };
    return [...this.unanswered.values()].flatMap(targetsOf).filter((cell) => isDiggable(tiles[cell]));
  }

  /** Notes a move that has been sent. Returns the events to show for it now. */
  expect(serial: number, move: PlainMove): GameEvent[] {
    const was = markOf(this.view.tiles[move.cell]);
    this.unanswered.set(serial, move);
    if (move.kind !== 'mark' || !was || was === move.mark) return [];
    return [{ type: 'marked', cell: move.cell, mark: move.mark, was }];
  }

  /** `serial` names the player's own move that the change answers. Returns the events not yet shown. */
  confirm({ patch, events }: FieldChange, serial: number | null): readonly GameEvent[] {
    this.confirmed = patchView(this.confirmed, patch);
    const wasExpected = serial !== null && this.unanswered.delete(serial);
    return wasExpected ? events.filter(({ type }) => type !== 'marked') : events;
  }

  /** Takes back a move that was refused, or lost with the connection. */
  forget(serial: number): void {
    this.unanswered.delete(serial);
  }
}

import type { GameEvent } from '../core/events';

/** Whose each flag on a shared field is. The server and the page keep it by the same events. */
export class FlagColors {
  private readonly byCell: Map<number, number>;

  constructor(entries: readonly (readonly [cell: number, color: number])[] = []) {
    this.byCell = new Map(entries);
  }

  get entries(): [cell: number, color: number][] {
    return [...this.byCell];
  }

  /** A second flag on a flagged cell makes no event, so the flag stays its first owner's. */
  follow(events: readonly GameEvent[], color: number): void {
    for (const event of events) {
      if (event.type !== 'marked') continue;
      if (event.mark === 'flag') this.byCell.set(event.cell, color);
      else this.byCell.delete(event.cell);
    }
  }

  cellsOf(color: number): number[] {
    return this.entries.flatMap(([cell, own]) => (own === color ? [cell] : []));
  }
}

export type Mark = 'none' | 'flag' | 'question';

/** What one action did, as far as the player could see it. */
export type GameEvent =
  | {
      type: 'opened';
      cause: 'dig' | 'chord' | 'gift' | 'start';
      /** The cell that was clicked. */
      origin: number;
      /** In the order of opening. Cells in the dark are left out. */
      cells: number[];
      /** For each of `cells`, its steps from a dug cell: 0 if it was dug itself. */
      depths: number[];
    }
  | { type: 'marked'; cell: number; mark: Mark; was: Mark }
  /** A chord that opens something. An `opened` or a `lost` follows. */
  | { type: 'chorded'; cell: number }
  /** A chord on a number with the wrong count of flags around it. */
  | { type: 'refused'; cell: number }
  | { type: 'lantern'; cell: number }
  /** A mine went off, and armour took it. */
  | { type: 'blast'; cell: number }
  /** `planted` are the flags that plant themselves. */
  | { type: 'won'; planted: number[] }
  /** `cell` went off; `mines` are the other unflagged ones. */
  | { type: 'lost'; cell: number; mines: number[] };

import { neighbours } from '../../../core/grid';
import { fold, type GameRecord } from '../../../core/record';
import type { Overlay } from '../../../core/surface';
import { daylightViewOf, Tile, type View, viewOf } from '../../../core/view';
import { overlayOf, overlayOfPremise } from '../../../shell/field/proof-overlay';
import type { Review } from '../../../solver/review';
import type { LossStep } from './loss-words';

/** The move that lost a game. */
export interface Loss {
  /** The field just before it. */
  positions: { lit: View; whole: View };
  blown: number;
  /** If it was a chord: its number, and the wrong flags that let it through. */
  chord: { cell: number; wrongFlags: number[] } | null;
}

export function lossOf(record: GameRecord, end: View): Loss {
  const before = fold(record, record.log.length - 1);
  const last = record.log.at(-1)?.action;
  const wrongFlagsBy = (cell: number) =>
    neighbours(end, cell).filter((next) => end.tiles[next] === Tile.wrongFlag);
  return {
    positions: before ? { lit: viewOf(before), whole: daylightViewOf(before) } : { lit: end, whole: end },
    blown: end.tiles.indexOf(Tile.blown),
    chord: last?.kind === 'chord' ? { cell: last.cell, wrongFlags: wrongFlagsBy(last.cell) } : null,
  };
}

/** The field before the loss, to look at: all of it lit, and with the chord's wrong flags crossed out. */
export function viewBeforeLoss({ positions: { whole }, chord }: Loss): View {
  const tiles = whole.tiles.map((tile, cell) => (chord?.wrongFlags.includes(cell) ? Tile.wrongFlag : tile));
  return { ...whole, tiles, phase: 'lost' };
}

export type MarkedStep = LossStep & { overlay: Overlay };

/** The answer to "Why?": a chord's wrong flags, all that was known of the cell that went off, then a better cell. */
export function stepsOf({ blown, chord }: Loss, { mine, safe, risk }: Review): MarkedStep[] {
  const steps: MarkedStep[] = [];
  if (chord) {
    const { cell, wrongFlags } = chord;
    steps.push({ about: 'chord', cell, wrongFlags, overlay: { clues: [cell, ...wrongFlags] } });
  }
  for (const premise of mine?.premises ?? [])
    steps.push({ about: 'premise', cell: premise.cell, proof: premise, overlay: overlayOfPremise(premise) });
  if (mine) steps.push({ about: 'mine', cell: blown, proof: mine, overlay: overlayOf(mine) });
  else if (risk !== null) steps.push({ about: 'risk', cell: blown, risk, overlay: { guess: blown } });

  if (!safe) return steps;
  const marks = { cell: safe.cell, overlay: overlayOf(safe) };
  return [
    ...steps,
    safe.kind === 'guess'
      ? { about: 'guess', risk: safe.risk, ...marks }
      : { about: 'safe', proof: safe, ...marks },
  ];
}

import { allCells, distanceSquared, neighbours } from '../core/grid';
import { isNumber } from '../core/view';
import { type Finding, findingOf } from './hint';
import { Fact, Knowledge } from './knowledge';
import type { Position } from './position';
import { analyse } from './probabilities';
import { Prover } from './prover';

/** What a move says of its cells: a dig that they are safe, a flag that it stands on a mine. */
export interface Claim {
  readonly position: Position;
  readonly cells: readonly number[];
  readonly kind: 'safe' | 'mine';
}

/** Why a claim has no proof. */
export interface Miss {
  readonly cell: number;
  readonly kind: Claim['kind'];
  /** The proof of the opposite, if there is one. */
  readonly opposite: Finding | null;
  /** Otherwise, the numbers near the cell, and mines that suit them while the claim is false. */
  readonly clues: number[];
  readonly mines: number[];
}

/** The squared distance within which an example shows numbers. */
const EXAMPLE_REACH = 10;

/** Gives a cell's chance of a mine, or null past the work limit. */
export type RiskFinder = (cell: number) => number | null;

/** It counts layouts only when the simple steps cannot answer. */
export function riskFinder(position: Position): RiskFinder {
  const knowledge = Knowledge.of(position).deduceAll();
  let analysis: ReturnType<typeof analyse> | undefined;
  return (cell) => {
    const fact = knowledge.facts[cell];
    if (fact !== Fact.unknown) return fact === Fact.mine ? 1 : 0;
    analysis ??= analyse(knowledge);
    return analysis.ok ? (analysis.value.probabilities[cell] ?? null) : null;
  };
}

/** Null if the claim is proved, or if the position is too hard to say that it is not. */
export function judge({ position, cells, kind }: Claim): Miss | null {
  const riskOf = riskFinder(position);
  const claimed = kind === 'mine' ? 1 : 0;
  const cell = cells.find((each) => (riskOf(each) ?? claimed) !== claimed);
  if (cell === undefined) return null;
  const other = kind === 'mine' ? 'safe' : 'mine';
  const prover = new Prover(position);
  const proof = prover.easiest(other, [cell]);
  if (proof) return { cell, kind, opposite: findingOf(other, proof, prover), clues: [], mines: [] };
  return { cell, kind, opposite: null, ...exampleWith(position, cell, other) };
}

/** Part of a layout that fits the position, and in which `cell` is as given. */
function exampleWith(position: Position, cell: number, is: Claim['kind']): Pick<Miss, 'clues' | 'mines'> {
  const knowledge = Knowledge.of(position);
  const touchesNumber = neighbours(position, cell).some((next) => isNumber(position.tiles[next]));
  const clues = allCells(position).filter(
    (each) =>
      touchesNumber &&
      isNumber(position.tiles[each]) &&
      distanceSquared(position, each, cell) <= EXAMPLE_REACH &&
      knowledge.unknownBeside(each).length > 0,
  );
  const shown = [...new Set([cell, ...clues.flatMap(knowledge.unknownBeside)])];
  knowledge.decide(cell, Fact[is]);
  for (const each of shown) {
    if (knowledge.deduceAll().facts[each] !== Fact.unknown) continue;
    const analysis = analyse(knowledge);
    if (!analysis.ok) return { clues: [], mines: [] };
    knowledge.decide(each, (analysis.value.probabilities[each] ?? 0) > 0.5 ? Fact.mine : Fact.safe);
  }
  return { clues, mines: shown.filter((each) => knowledge.facts[each] === Fact.mine) };
}

import type { Result } from '../core/result';
import { Tile } from '../core/view';
import type { Arrangements } from './arrangements';
import { decidedBy, fewestDeciding } from './cases';
import { type Deduction, Fact, Knowledge } from './knowledge';
import type { Position } from './position';
import { type Analysis, analyse, type SolverProblem, WORK_LIMIT } from './probabilities';
import type { Premise, Proof, Reason } from './reason';

/** How hard a simple step is to see, by its number of clues. */
const STEP_EFFORT = [20, 1, 5];
/** How many cells are tried in the search for the shortest argument by cases. */
const CASES_COMPARED = 12;

/** How far a cell is from where the player looks, in any unit. */
export type Distance = (cell: number) => number;

interface SimpleProof {
  proof: Proof;
  /** Of its own step and the deepest chain of steps under it. */
  effort: number;
  /** How many unflagged cells it leans on. */
  unseen: number;
}

/** Finds what can be proved in a position, and the easiest argument for it. */
export class Prover {
  private readonly position: Position;
  private readonly knowledge: Knowledge;
  private readonly simple = new Map<number, SimpleProof>();
  private readonly distanceTo: Distance;
  private analysed: Result<Analysis, SolverProblem> | undefined;

  constructor(position: Position, distanceTo: Distance = () => 0) {
    this.distanceTo = distanceTo;
    this.position = position;
    this.knowledge = Knowledge.of(position);
    this.knowledge.deduceAll((step) => this.addSimpleProofs(step));
  }

  /** The exact count. It is made only when the simple steps cannot answer. */
  get analysis(): Result<Analysis, SolverProblem> {
    this.analysed ??= analyse(this.knowledge);
    return this.analysed;
  }

  /** The proof of a cell that the simple steps decide. */
  simpleProofOf(cell: number): Proof | undefined {
    return this.simple.get(cell)?.proof;
  }

  /** The easiest proof that one of `cells` is safe, or a mine. Of equals, it takes the nearest. */
  easiest(wanted: 'safe' | 'mine', cells: readonly number[]): Proof | null {
    const { distanceTo } = this;
    const { facts, contradictory } = this.knowledge;
    if (contradictory) return null;
    const [found] = cells
      .flatMap((cell) => (facts[cell] === Fact[wanted] && this.simple.get(cell)) || [])
      .sort(
        (a, b) =>
          a.effort - b.effort || distanceTo(a.proof.cell) - distanceTo(b.proof.cell) || a.unseen - b.unseen,
      );
    if (found) return found.proof;

    const undecided = cells.filter((cell) => facts[cell] === Fact.unknown);
    if (undecided.length === 0 || !this.analysis.ok) return null;
    const { probabilities, groups } = this.analysis.value;
    const certain = undecided
      .filter((cell) => probabilities[cell] === (wanted === 'safe' ? 0 : 1))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    return this.byCases(certain, groups) ?? this.byCount(certain, groups, wanted);
  }

  /** The steps behind each unflagged cell that a proof takes for granted. Each rests only on those before it. */
  premisesOf(proof: Proof): Premise[] {
    const { tiles } = this.position;
    const needed = new Set<number>();
    const need = ({ mines, cleared, reason }: Proof) => {
      // A clue with just enough room for its mines shows them all, whichever were known before.
      const unflagged = reason.rule === 'clue-full' ? [] : mines.filter((cell) => tiles[cell] !== Tile.flag);
      for (const cell of [...unflagged, ...cleared]) needed.add(cell);
    };
    need(proof);
    for (const cell of needed) need(this.simpleProofOf(cell) ?? proof);

    // The cells of one step share its reason, and were noted in the order of the steps.
    const steps = new Map<Reason, Premise>();
    for (const [cell, { proof: step }] of this.simple) {
      if (!needed.has(cell)) continue;
      const kind = this.knowledge.facts[cell] === Fact.mine ? 'mine' : 'safe';
      const premise = steps.get(step.reason) ?? { ...step, kind, cells: [] };
      premise.cells.push(cell);
      steps.set(step.reason, premise);
    }
    return [...steps.values()];
  }

  private addSimpleProofs(step: Deduction): void {
    const { tiles } = this.position;
    const { wantedBy } = this.knowledge;
    const assumed = this.assumedCells(step.clues, step.clues.length === 0);
    // A flag is no evidence, but it shows that the player has already seen a mine that we can prove.
    const unseen = [...assumed.mines.filter((cell) => tiles[cell] !== Tile.flag), ...assumed.cleared];
    const deepest = unseen.reduce((most, cell) => Math.max(most, this.simple.get(cell)?.effort ?? 0), 0);
    const effort = (STEP_EFFORT[step.clues.length] ?? 0) + deepest;

    const prove = (cells: readonly number[], clues: readonly number[], mined: boolean) => {
      const reason = reasonFor(this.position, clues, mined, wantedBy);
      // A clue that has all its mines says nothing about which other neighbours were cleared before.
      const cleared = reason.rule === 'clue-satisfied' ? [] : assumed.cleared;
      for (const cell of cells) {
        this.simple.set(cell, {
          effort,
          unseen: unseen.length,
          proof: { cell, clues: [...clues], ...assumed, cleared, reason },
        });
      }
    };
    prove(step.mines, step.clues, true);
    prove(step.safe, step.clues.toReversed(), false);
  }

  /** The decided cells that an argument from `clues` takes for granted. A count takes every mine. */
  private assumedCells(clues: readonly number[], counts: boolean): Pick<Proof, 'mines' | 'cleared'> {
    const { knowledge } = this;
    const around = [...new Set(clues.flatMap(knowledge.neighboursOf))];
    const those = (fact: number) => around.filter((cell) => knowledge.facts[cell] === fact);
    return {
      mines: counts ? knowledge.cellsThatAre(Fact.mine) : those(Fact.mine),
      cleared: those(Fact.safe),
    };
  }

  private byCases(certain: number[], groups: readonly Arrangements[]): Proof | null {
    if (certain.length === 0) return null;
    const groupOf = new Map(
      groups.flatMap((group) => decidedBy(group).map((cell) => [cell, group] as const)),
    );
    const budget = { left: WORK_LIMIT / 10 };
    const [shortest] = certain
      .filter((cell) => groupOf.has(cell))
      .slice(0, CASES_COMPARED)
      .map((cell) => {
        const constraints = fewestDeciding(cell, groupOf.get(cell)?.constraints ?? [], budget);
        return { cell, clues: constraints.map(({ clue }) => clue) };
      })
      .sort((a, b) => a.clues.length - b.clues.length);
    if (!shortest) return null;
    const reason: Reason = { rule: 'cases', clueCount: shortest.clues.length };
    return { ...shortest, ...this.assumedCells(shortest.clues, false), reason };
  }

  private byCount(certain: number[], groups: readonly Arrangements[], wanted: 'safe' | 'mine'): Proof | null {
    const { minesLeft } = this.knowledge;
    const constraints = groups.flatMap((group) => group.constraints);
    const frontier = new Set(constraints.flatMap(({ cells }) => cells));
    const fewest = groups.reduce((sum, { ways }) => sum + ways.low, 0);
    const allNeeded = wanted === 'safe' && fewest === minesLeft;
    const away = allNeeded ? certain.find((cell) => !frontier.has(cell)) : undefined;
    const cell = away ?? certain[0];
    if (cell === undefined) return null;
    const clues = constraints.map(({ clue }) => clue);
    const reason: Reason = { rule: away === undefined ? 'count-cases' : 'count-needed', minesLeft };
    return { cell, clues, ...this.assumedCells(clues, true), reason };
  }
}

/** `clues` begin with the one beside the cell in question. */
function reasonFor(
  { tiles, mineCount }: Position,
  [near, far]: readonly number[],
  mined: boolean,
  wantedBy: (clue: number) => number,
): Reason {
  if (near === undefined) return { rule: 'count-done', mineCount };
  const number = tiles[near] ?? 0;
  if (far === undefined) return { rule: mined ? 'clue-full' : 'clue-satisfied', number };
  const other = tiles[far] ?? 0;
  return mined
    ? { rule: 'pair-mine', number, other, needed: wantedBy(near), shared: wantedBy(far) }
    : { rule: 'pair-safe', number, other, shared: wantedBy(near) };
}

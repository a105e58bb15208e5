import { PATTERN_IDS, type PatternId } from '../core/patterns';
import type { Result } from '../core/result';
import { Tile } from '../core/view';
import { stepsByCases } from './cases';
import { type HardStep, hardSteps, SETS_LIMIT } from './hard-steps';
import { Fact, Knowledge } from './knowledge';
import type { Position } from './position';
import { type Analysis, analyse, type SolverProblem } from './probabilities';
import { proofsBy } from './proof';
import type { Premise, Proof } from './reason';
import { simpleSteps } from './simple-steps';

/** How far a cell is from where the player looks, in any unit. */
export type Distance = (cell: number) => number;

export interface RatedProof {
  readonly kind: 'safe' | 'mine';
  readonly proof: Proof;
  /** How hard it is to see: its own step and the deepest chain of steps under it. */
  readonly effort: number;
  /** The hardest pattern among its own and those of the unflagged cells that it leans on. */
  readonly hardest: PatternId;
  /** How many unflagged cells it leans on. */
  readonly unseen: number;
}

const rankOf = (id: PatternId) => PATTERN_IDS.indexOf(id);

function effortOf({ pattern: { id, reduced, clues } }: Proof): number {
  if (id === 'single') return 1;
  const isLong = id === 'several' || id === 'counting';
  return (isLong ? 20 + 5 * clues.length : 4) + rankOf(id) / 4 + (reduced ? 1 / 8 : 0);
}

/**
 * Finds what can be proved in a position, and the easiest argument for it. It works in rounds, each of all
 * the steps of the easiest kind there is, so that no direction on the field is favoured.
 */
export class Prover {
  private readonly position: Position;
  private readonly knowledge: Knowledge;
  /** In the order of the rounds. */
  private readonly proofs = new Map<number, RatedProof>();
  private readonly distanceTo: Distance;
  private readonly budget = { left: SETS_LIMIT };
  private readonly afterSimpleSteps: Knowledge;
  private analysed: Result<Analysis, SolverProblem> | undefined;

  constructor(position: Position, distanceTo: Distance = () => 0) {
    this.distanceTo = distanceTo;
    this.position = position;
    this.afterSimpleSteps = Knowledge.of(position).deduceAll();
    this.knowledge = Knowledge.of(position);
    if (this.afterSimpleSteps.contradictory) return;
    // A flag is no evidence, but it shows that the player has already seen a mine that we can prove.
    position.tiles.forEach((tile, cell) => {
      if (tile === Tile.flag && this.isCertain('mine', cell)) this.knowledge.decide(cell, Fact.mine);
    });
    this.takeSimpleSteps();
  }

  /** The exact count. It is made only when the simple steps cannot answer. */
  get analysis(): Result<Analysis, SolverProblem> {
    this.analysed ??= analyse(this.afterSimpleSteps);
    return this.analysed;
  }

  /** The proof of a cell, if the steps taken so far decide it. The simple ones are always taken. */
  knownProofOf(cell: number): Proof | undefined {
    return this.proofs.get(cell)?.proof;
  }

  /** The easiest proof that one of `cells` is safe, or a mine. Of equals, it takes the nearest. */
  easiest(wanted: 'safe' | 'mine', cells: readonly number[]): Proof | null {
    const { distanceTo } = this;
    const proven = () =>
      cells
        .flatMap((cell) => this.proofs.get(cell) ?? [])
        .filter(({ kind }) => kind === wanted)
        .sort(
          (a, b) =>
            a.effort - b.effort || distanceTo(a.proof.cell) - distanceTo(b.proof.cell) || a.unseen - b.unseen,
        )[0]?.proof;
    const found = proven();
    if (found) return found;
    const certain = this.undecidedAmong(cells)
      .filter((cell) => this.isCertain(wanted, cell))
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    while (certain.length > 0 && !proven() && this.takeHardSteps(certain));
    return proven() ?? null;
  }

  /** A proof for every cell that is certain, less the flagged mines. */
  proveAll(): ReadonlyMap<number, RatedProof> {
    const certain = this.knowledge
      .cellsThatAre(Fact.unknown)
      .filter((cell) => this.isCertain('safe', cell) || this.isCertain('mine', cell));
    for (let left = certain; left.length > 0 && this.takeHardSteps(left); ) left = this.undecidedAmong(left);
    return this.proofs;
  }

  /** The steps behind each unflagged cell that a proof takes for granted. Each rests only on those before it. */
  premisesOf(proof: Proof): Premise[] {
    const needed = new Set(this.leanedOnBy(proof));
    for (const cell of needed)
      for (const next of this.leanedOnBy(this.knownProofOf(cell) ?? proof)) needed.add(next);

    const premises: Premise[] = [];
    for (const [cell, { proof: step, kind }] of this.proofs) {
      if (!needed.has(cell)) continue;
      const same = premises.find((premise) => premise.pattern === step.pattern && premise.kind === kind);
      if (same) same.cells.push(cell);
      else premises.push({ ...step, kind, cells: [cell] });
    }
    return premises;
  }

  /** A clue with just enough room for its mines shows them all, whichever were known before. */
  private leanedOnBy({ mines, cleared, reason }: Proof): number[] {
    const unflagged = mines.filter((cell) => this.position.tiles[cell] !== Tile.flag);
    return reason.rule === 'clue-full' ? cleared : [...unflagged, ...cleared];
  }

  private undecidedAmong(cells: readonly number[]): number[] {
    return cells.filter((cell) => this.knowledge.facts[cell] === Fact.unknown);
  }

  private isCertain(kind: 'safe' | 'mine', cell: number): boolean {
    const { facts, contradictory } = this.afterSimpleSteps;
    if (facts[cell] !== Fact.unknown) return !contradictory && facts[cell] === Fact[kind];
    return this.analysis.ok && this.analysis.value.probabilities[cell] === (kind === 'safe' ? 0 : 1);
  }

  private takeSimpleSteps(): void {
    const { position, knowledge } = this;
    while (
      this.take(simpleSteps(position, knowledge).map((step) => ({ ...step, counts: !step.clues.length })))
    );
  }

  /** One round of the shortest hard steps. Where five numbers are too few, a longer argument for one of `cells`. */
  private takeHardSteps(cells: readonly number[]): boolean {
    if (!this.analysis.ok) return false;
    const round: HardStep[] = [];
    for (const step of hardSteps(this.knowledge, this.analysis.value.probabilities, this.budget)) {
      const [first = step] = round;
      if (step.counts !== first.counts || step.clues.length > first.clues.length) break;
      round.push(step);
    }
    if (!this.take(round.length > 0 ? round : stepsByCases(this.knowledge, cells))) return false;
    this.takeSimpleSteps();
    return true;
  }

  /** Gives each cell that `steps` decide the easiest of their proofs, and tells whether there was any. */
  private take(steps: readonly HardStep[]): boolean {
    const round = new Map<number, RatedProof>();
    for (const step of steps) {
      for (const proof of proofsBy(this.position, this.knowledge, step)) {
        const rated = this.rate(proof, step.mines.includes(proof.cell) ? 'mine' : 'safe');
        const rival = round.get(proof.cell);
        if (!rival || (rated.effort - rival.effort || rated.unseen - rival.unseen) < 0)
          round.set(proof.cell, rated);
      }
    }
    for (const [cell, rated] of round) {
      this.proofs.set(cell, rated);
      this.knowledge.decide(cell, Fact[rated.kind]);
    }
    return round.size > 0;
  }

  private rate(proof: Proof, kind: RatedProof['kind']): RatedProof {
    const under = this.leanedOnBy(proof).flatMap((cell) => this.proofs.get(cell) ?? []);
    return {
      kind,
      proof,
      effort: effortOf(proof) + under.reduce((most, { effort }) => Math.max(most, effort), 0),
      hardest: under.reduce(
        (id, { hardest }) => (rankOf(hardest) > rankOf(id) ? hardest : id),
        proof.pattern.id,
      ),
      unseen: under.length,
    };
  }
}

/** The simplest proof of every provable cell but the flagged mines, the easiest first. */
export const proofsIn = (position: Position): RatedProof[] =>
  [...new Prover(position).proveAll().values()].sort((a, b) => a.effort - b.effort);

import { allCells, areaOf, neighbours } from '../core/grid';
import { cluesOf, type Layout } from '../core/layout';
import type { PatternId } from '../core/patterns';
import { type Random, sample } from '../core/random';
import { Tile } from '../core/view';
import { Fact, Knowledge } from './knowledge';
import type { Position } from './position';
import { proofsIn } from './prover';
import type { Proof } from './reason';
import { simpleSteps } from './simple-steps';

/** A position in which one pattern is the way on. */
export interface Drill {
  readonly position: Position;
  readonly mines: number[];
  /** Every cell that can be proved safe. Each needs the pattern, and none a harder one. */
  readonly safe: number[];
  /** The first step, which is the pattern itself. */
  readonly proof: Proof;
}

const SIDES = [5, 6, 6, 7];
const MOST_SAFE = 6;
const MOST_CLUES = 4;

/**
 * Plays small random fields until one comes to the pattern. Nothing in that favours a direction, so the pattern
 * comes in every rotation and mirror, among such neighbours as it has in real games. One number and the count
 * have no reduced form.
 */
export function drillOf(id: PatternId, wantsReduced: boolean, random: Random): Drill {
  const reduced = wantsReduced && id !== 'single' && id !== 'counting';
  for (;;) {
    const [width = 0, height = 0] = sample(SIDES, 2, random);
    const cells = allCells({ width, height });
    const mines = sample(cells, Math.round(cells.length * (0.15 + 0.12 * random())), random);
    for (const [position, clueCount] of positionsOn({ width, height, mines }, random)) {
      if (!mayShow(id, position, clueCount)) continue;
      const proofs = proofsIn(position);
      const proof = proofs[0]?.proof;
      const safe = proofs.filter(({ kind }) => kind === 'safe');
      const isWanted = proof?.pattern.id === id && proof.pattern.reduced === reduced;
      const isShort = isWanted && proof.clues.length <= MOST_CLUES && safe.length <= MOST_SAFE;
      if (isShort && safe.length > 0 && safe.every(({ hardest }) => hardest === id))
        return { position, mines, safe: safe.map((each) => each.proof.cell), proof };
    }
  }
}

/** Proving every cell is the slow part, and the next simple step rules out most positions first. */
function mayShow(id: PatternId, position: Position, clueCount: number): boolean {
  if (id === 'single' || clueCount === 1) return id === 'single' && clueCount === 1;
  if (id === 'corner') return true;
  if (id === 'several' || id === 'counting') return clueCount === 0;
  if (clueCount !== 2) return false;
  const length = id.split('-').length;
  return length <= 2 || hasLine(position, length);
}

function hasLine(position: Position, length: number): boolean {
  const knowledge = Knowledge.of(position);
  position.tiles.forEach((tile, cell) => tile === Tile.flag && knowledge.decide(cell, Fact.mine));
  return simpleSteps(position, knowledge).some(({ clues }) => clues.length === length);
}

/** Each position of a game by simple steps, with the number of clues in its next step; 0 if it has none. */
function* positionsOn(layout: Layout, random: Random): Generator<[Position, number]> {
  const field = { width: layout.width, height: layout.height, mineCount: layout.mines.length };
  const numbers = cluesOf(layout);
  const tiles = new Uint8Array(areaOf(field)).fill(Tile.closed);
  const knowledge = new Knowledge(field);
  function open(cell: number): void {
    if (tiles[cell] !== Tile.closed) return;
    tiles[cell] = numbers[cell] ?? 0;
    knowledge.open(cell, numbers[cell] ?? 0);
    if (numbers[cell] === 0) neighbours(field, cell).forEach(open);
  }
  const zeros = allCells(field).filter((cell) => numbers[cell] === 0);
  sample(zeros, 1, random).forEach(open);
  while (zeros.length > 0 && knowledge.unknownLeft > knowledge.minesLeft) {
    const step = knowledge.next();
    yield [{ ...field, tiles: tiles.slice() }, step?.clues.length ?? 0];
    if (!step) return;
    for (const cell of step.mines) {
      knowledge.decide(cell, Fact.mine);
      tiles[cell] = Tile.flag;
    }
    step.safe.forEach(open);
  }
}

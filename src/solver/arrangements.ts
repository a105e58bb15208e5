import type { Constraint } from './constraints';
import type { CellBox, Group } from './groups';
import {
  addShifted,
  dotShifted,
  emptyWeights,
  highOf,
  LOG_ZERO,
  logChoose,
  logSum,
  riskOf,
  type Weights,
} from './weights';

/** Work still allowed, in steps rather than time, so that every machine gives up at the same point. */
export interface Budget {
  left: number;
}

/** What a new branch costs, against one addition of weights. It also bounds the memory used. */
const BRANCH_COST = 25;

/** After the simple steps a constraint wants at most 7 mines, and 17 such digits fit in a double. */
const RADIX = 8;
const PLACES = Array.from({ length: 17 }, (_, slot) => RADIX ** slot);

/** All the ways to fill the boxes so far that leave the half-decided constraints wanting the same. */
interface State {
  /** What each of those constraints still wants, as the digit in its slot. */
  readonly wants: number;
  readonly arrivals: { from: State; mines: number }[];
  /** The ways to get here, by the mines used. */
  ways: Weights;
  /** The weight of all ways to finish from here, by the mines used to get here. */
  onward: Weights;
}

/** Every arrangement that fits a group, counted without listing them. */
export interface Arrangements {
  readonly constraints: readonly Constraint[];
  readonly layers: { box: CellBox; states: State[] }[];
  /** Empty if nothing fits. */
  readonly ways: Weights;
}

const NO_WAYS: Weights = { low: 0, logs: [] };

/** Decides one box after another, merging arrangements that no later box can tell apart. Null gives up. */
export function countArrangements({ constraints, boxes, slots }: Group, budget: Budget): Arrangements | null {
  if (slots > PLACES.length) return null;
  const layers: Arrangements['layers'] = [];
  let states: State[] = [{ wants: 0, arrivals: [], ways: { low: 0, logs: [0] }, onward: NO_WAYS }];
  for (const box of boxes) {
    states = statesAfter(box, states, budget);
    if (budget.left < 0) return null;
    for (const state of states) state.ways = waysInto(state, box);
    layers.push({ box, states });
  }
  return { constraints, layers, ways: states[0]?.ways ?? NO_WAYS };
}

function statesAfter({ cells, touches }: CellBox, before: State[], budget: Budget): State[] {
  let brought = 0;
  let eachMine = 0;
  for (const { slot, brings } of touches) {
    brought += brings * (PLACES[slot] ?? 0);
    eachMine += PLACES[slot] ?? 0;
  }

  const states: State[] = [];
  const byWants = new Map<number, State>();
  for (const from of before) {
    // No constraint may get too many mines here, nor be left wanting more than it has room for.
    let fewest = 0;
    let most = cells.length;
    for (const { slot, room } of touches) {
      const wanted = ((from.wants + brought) / (PLACES[slot] ?? 1)) & (RADIX - 1);
      fewest = Math.max(fewest, wanted - room);
      most = Math.min(most, wanted);
    }
    for (let mines = fewest; mines <= most; mines++) {
      const wants = from.wants + brought - mines * eachMine;
      const known = byWants.get(wants);
      if (known) known.arrivals.push({ from, mines });
      else {
        const state = { wants, arrivals: [{ from, mines }], ways: NO_WAYS, onward: NO_WAYS };
        byWants.set(wants, state);
        states.push(state);
      }
      budget.left -= BRANCH_COST + from.ways.logs.length;
    }
    if (budget.left < 0) break;
  }
  return states;
}

function waysInto({ arrivals }: State, box: CellBox): Weights {
  let low = Number.MAX_SAFE_INTEGER;
  let high = 0;
  for (const { from, mines } of arrivals) {
    low = Math.min(low, from.ways.low + mines);
    high = Math.max(high, highOf(from.ways) + mines);
  }
  const ways = emptyWeights(low, high);
  for (const { from, mines } of arrivals)
    addShifted(ways, from.ways, mines, logChoose(box.cells.length, mines));
  return ways;
}

/** The risk of each box's cells, if an arrangement with k mines has the weight that `outside` gives to k. */
export function risksOf(
  { layers }: Arrangements,
  outside: Weights,
): { cells: readonly number[]; risk: number }[] {
  for (const { states } of layers) for (const state of states) state.onward = NO_WAYS;
  for (const last of layers.at(-1)?.states ?? []) last.onward = outside;

  return layers.toReversed().map(({ box: { cells }, states }) => {
    const size = cells.length;
    let mined = LOG_ZERO;
    let clear = LOG_ZERO;
    for (const { arrivals, onward } of states) {
      if (onward === NO_WAYS) continue;
      for (const { from, mines } of arrivals) {
        const through = dotShifted(from.ways, onward, mines);
        mined = logSum(mined, through + logChoose(size - 1, mines - 1));
        clear = logSum(clear, through + logChoose(size - 1, mines));
        if (from.onward === NO_WAYS) from.onward = emptyWeights(from.ways.low, highOf(from.ways));
        addShifted(from.onward, onward, -mines, logChoose(size, mines));
      }
    }
    return { cells, risk: riskOf(mined, clear) };
  });
}

import { type Box, type Constraint, sweepOrder } from './constraints';
import {
  addShifted,
  dotShifted,
  emptyWeights,
  highOf,
  logChoose,
  logSum,
  NONE,
  riskOf,
  type Weights,
} from './weights';

/** Work still allowed, in steps rather than time, so that every machine gives up at the same point. */
export interface Budget {
  left: number;
}

/** What a new branch costs, against one addition of weights. It also bounds the memory used. */
const BRANCH_COST = 25;

/** All the ways to fill the boxes so far that leave the half-decided constraints wanting the same. */
interface State {
  /** What each of those constraints still wants, a character each. */
  readonly wants: string;
  readonly arrivals: { from: State; mines: number }[];
  /** The ways to get here, by the mines used. */
  ways: Weights;
  /** The weight of all ways to finish from here, by the mines used to get here. */
  onward: Weights;
}

/** Every arrangement that fits some constraints, counted without listing them. */
export interface Sweep {
  readonly layers: { box: Box; states: State[] }[];
  /** Empty if nothing fits. */
  readonly ways: Weights;
}

const NO_WAYS: Weights = { low: 0, logs: [] };

/** Decides one box after another, merging the arrangements that no later box can tell apart. */
export function sweep(constraints: readonly Constraint[], budget: Budget): Sweep | null {
  const room = new Map(constraints.map((constraint) => [constraint, constraint.cells.length]));
  const layers: Sweep['layers'] = [];
  let pending: Constraint[] = [];
  let states: State[] = [{ wants: '', arrivals: [], ways: { low: 0, logs: [0] }, onward: NO_WAYS }];

  for (const box of sweepOrder(constraints)) {
    for (const each of box.constraints) room.set(each, (room.get(each) ?? 0) - box.cells.length);
    const begun = box.constraints.filter((each) => !pending.includes(each));
    const involved = [...pending, ...begun];
    const slots = involved.map((each) => ({
      room: room.get(each) ?? 0,
      here: box.constraints.includes(each),
    }));
    const fresh = String.fromCharCode(...begun.map(({ mines }) => mines));

    const reached = new Map<string, State>();
    for (const from of states) {
      for (let mines = 0; mines <= box.cells.length; mines++) {
        const wants = wantsAfter(from.wants + fresh, slots, mines);
        if (wants === null) continue;
        const state = reached.get(wants) ?? { wants, arrivals: [], ways: NO_WAYS, onward: NO_WAYS };
        state.arrivals.push({ from, mines });
        reached.set(wants, state);
        budget.left -= BRANCH_COST + slots.length + from.ways.logs.length;
      }
      if (budget.left < 0) return null;
    }
    states = [...reached.values()];
    for (const state of states) state.ways = waysInto(state, box);
    layers.push({ box, states });
    pending = involved.filter((each) => room.get(each) !== 0);
  }
  return { layers, ways: states[0]?.ways ?? NO_WAYS };
}

/** Null if `mines` in this box would leave a constraint with too many, or with no room for the rest. */
function wantsAfter(wants: string, slots: { room: number; here: boolean }[], mines: number): string | null {
  const codes: number[] = [];
  let place = 0;
  for (const { room, here } of slots) {
    const wanted = wants.charCodeAt(place++) - (here ? mines : 0);
    if (wanted < 0 || wanted > room) return null;
    if (room > 0) codes.push(wanted);
  }
  return String.fromCharCode(...codes);
}

function waysInto({ arrivals }: State, box: Box): Weights {
  let low = Number.POSITIVE_INFINITY;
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

/** Each cell's risk, if an arrangement with k mines has the weight that `outside` gives to k. */
export function risksOf({ layers }: Sweep, outside: Weights): Map<number, number> {
  for (const { states } of layers) for (const state of states) state.onward = NO_WAYS;
  for (const last of layers.at(-1)?.states ?? []) last.onward = outside;

  const risks = new Map<number, number>();
  for (const { box, states } of layers.toReversed()) {
    const size = box.cells.length;
    let mined = NONE;
    let clear = NONE;
    for (const { arrivals, onward } of states) {
      if (onward === NO_WAYS) continue;
      for (const { from, mines } of arrivals) {
        const through = dotShifted(from.ways, onward, mines);
        mined = logSum(mined, through + logChoose(size - 1, mines - 1));
        clear = logSum(clear, through + logChoose(size - 1, mines));
        passBack(from, onward, mines, logChoose(size, mines));
      }
    }
    for (const cell of box.cells) risks.set(cell, riskOf(mined, clear));
  }
  return risks;
}

function passBack(state: State, onward: Weights, mines: number, log: number): void {
  const { ways } = state;
  if (state.onward === NO_WAYS) state.onward = emptyWeights(ways.low, highOf(ways));
  const start = ways.low + mines - onward.low;
  addShifted(
    state.onward,
    { low: ways.low, logs: onward.logs.slice(start, start + ways.logs.length) },
    0,
    log,
  );
}

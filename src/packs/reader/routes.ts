import { randomSeed, sample, seededRandom } from '../../core/random';
import { constantOf, namesIn } from '../formula';
import { type Graph, type Node, openEdges } from '../graph';
import type { Pack } from '../pack';
import { Run } from '../run';

export type RouteProblem = [node: string, code: 'unreachable' | 'no-way-out' | 'dead-end' | 'endless'];

function spread(starts: string[], links: ReadonlyMap<string, string[]>): Set<string> {
  const reached = new Set(starts);
  for (const id of reached) for (const next of links.get(id) ?? []) reached.add(next);
  return reached;
}

/** What the arrows alone show. */
export function routeProblems({ start, nodes }: Graph): RouteProblem[] {
  const forward = new Map<string, string[]>();
  const backward = new Map(Array.from(nodes.keys(), (id) => [id, [] as string[]]));
  for (const [id, { edges }] of nodes) {
    const possible = edges.filter(({ when, needs }) =>
      [when, ...needs.map(({ test }) => test)].every((test) => constantOf(test) !== 0),
    );
    forward.set(
      id,
      possible.map(({ to }) => to),
    );
    for (const { to } of possible) backward.get(to)?.push(id);
  }
  const ids = [...nodes.keys()];
  const reached = spread([start], forward);
  const ending = spread(
    ids.filter((id) => nodes.get(id)?.kind === 'end'),
    backward,
  );
  return ids.flatMap((id): RouteProblem[] => {
    if (!reached.has(id)) return [[id, 'unreachable']];
    return ending.has(id) ? [] : [[id, 'no-way-out']];
  });
}

const TRIAL = { runs: 40, steps: 150 };
/** In YAML values and things looked at, so that no pack makes the trial slow. */
const TRIAL_WORK = 400_000;

/** What only play shows: seeded random runs, looking for a place where the conditions close every edge. */
export function trialProblems(pack: Pack, stepCost: number): RouteProblem[] {
  const random = seededRandom(1);
  let work = 0;
  for (let trial = 0; trial < TRIAL.runs && work < TRIAL_WORK; trial++) {
    let run = Run.begin(pack, randomSeed(random));
    work += (1 + run.state.draws) * (stepCost + run.state.things.length);
    for (let step = 0; step < TRIAL.steps && run.node.kind !== 'end' && work < TRIAL_WORK; step++) {
      const { node, halt, state } = run;
      if (halt && (halt === 'endless' || !restsOnGear(node))) return [[run.nodeId, halt]];
      if (halt) break;
      const [edge] = sample(openEdges(node, run.scope), 1, random);
      const outcome = { won: random() < 0.7, found: 0, blasts: 0, scans: 0, seconds: 60 };
      run = node.kind === 'choice' && edge ? run.choose(edge) : run.finishField(outcome);
      work += (1 + run.state.draws - state.draws) * (stepCost + state.things.length);
    }
  }
  return [];
}

/** The trial wears nothing, and at a choice a player could. */
const restsOnGear = ({ kind, edges }: Node): boolean =>
  kind === 'choice' &&
  edges
    .flatMap(({ when, needs, pay }) => [when, ...needs.map(({ test }) => test), ...pay.values()])
    .some((formula) => namesIn(formula).some(({ text }) => text.startsWith('gear.')));

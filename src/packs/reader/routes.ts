import { type Random, randomSeed, sample, seededRandom } from '../../core/random';
import { constantOf } from '../formula';
import { type Graph, openEdges } from '../graph';
import type { FieldOutcome, FieldPlan } from '../minefield';
import type { Pack } from '../pack';
import { Run } from '../run';

export type RouteProblem = [node: string, code: 'unreachable' | 'no-way-out' | 'dead-end' | 'endless'];

function reachableFrom(starts: string[], links: ReadonlyMap<string, string[]>): Set<string> {
  const reached = new Set(starts);
  for (const id of reached) for (const next of links.get(id) ?? []) reached.add(next);
  return reached;
}

/** Problems that show in the edges, without playing. */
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
  const reached = reachableFrom([start], forward);
  const ending = reachableFrom(
    ids.filter((id) => nodes.get(id)?.kind === 'end'),
    backward,
  );
  return ids.flatMap((id): RouteProblem[] => {
    if (!reached.has(id)) return [[id, 'unreachable']];
    return ending.has(id) ? [] : [[id, 'no-way-out']];
  });
}

const TRIAL = { runs: 40, steps: 150, winShare: 0.7, mostSeconds: 600 };
/** In YAML values and things looked at, so that no pack makes the trial slow. */
const TRIAL_WORK = 400_000;

/** Problems that only play shows: seeded random runs, looking for a place where the conditions close every edge. */
export function trialProblems(pack: Pack, stepCost: number): RouteProblem[] {
  const random = seededRandom(1);
  let work = 0;
  for (let trial = 0; trial < TRIAL.runs && work < TRIAL_WORK; trial++) {
    let run = Run.begin(pack, randomSeed(random));
    work += (1 + run.state.draws) * (stepCost + run.state.things.length);
    for (let step = 0; step < TRIAL.steps && run.node.kind !== 'end' && work < TRIAL_WORK; step++) {
      const { node, blocker, plan, state } = run;
      // The trial wears nothing, and here a player could.
      if (blocker === 'gear') break;
      if (blocker) return [[run.nodeId, blocker]];
      const [edge] = sample(openEdges(node, run.scope), 1, random);
      if (plan) run = run.finishField(sampleOutcome(plan, random));
      else if (edge) run = run.choose(edge);
      work += (1 + run.state.draws - state.draws) * (stepCost + state.things.length);
    }
  }
  return [];
}

/** An outcome that the field can really have: a win, for one, has opened every cache. */
function sampleOutcome({ mines, armour, caches, scans }: FieldPlan, random: Random): FieldOutcome {
  const upTo = (most: number) => Math.floor(random() * (most + 1));
  const won = armour >= mines || random() < TRIAL.winShare;
  return {
    won,
    found: won ? caches : upTo(caches),
    blasts: won ? upTo(Math.min(armour, mines)) : armour + 1,
    scans: upTo(scans),
    seconds: upTo(TRIAL.mostSeconds),
  };
}

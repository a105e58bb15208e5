import { packProblems } from '../../src/locales/en';
import { describePackProblem, sourceLocationOf } from '../../src/packs/problems';
import { checkPack, readPack } from '../../src/packs/reader/pack';
import { SHIPPED } from '../../src/packs/shipped';

const lines = (problems) =>
  problems.map((problem) => `${sourceLocationOf(problem)}: ${describePackProblem(problem, packProblems)}`);

function packOf(files) {
  const read = readPack(files);
  if (!read.ok) throw new Error(lines(read.problem).join('\n'));
  return read.value;
}

export const shipped = (id) => packOf(SHIPPED.get(id));
export const pack = (text) => packOf([{ name: 'pack.yaml', text }]);

/** What the checker says of a pack in one file. */
export function problemsOf(text) {
  const read = checkPack([{ name: 'pack.yaml', text }]);
  return read.ok ? [] : lines(read.problem);
}

/** An edge's English label, or the item that it offers. */
export const labelOf = (edge) => edge.text?.en.join('') ?? edge.give[0];

export function choose(run, ...labels) {
  return labels.reduce((now, label) => {
    const next = now.choose(now.node.edges.find((edge) => labelOf(edge) === label));
    if (next === now) throw new Error(`"${label}" is not open at ${now.nodeId}`);
    return next;
  }, run);
}

/** Puts the last copy of an item into a slot of the first copy of another. */
export function fit(run, item, holder, slot) {
  const { things } = run.inventory;
  const socket = { holder: things.find((thing) => thing.item === holder).id, slot };
  return run.put(things.findLast((thing) => thing.item === item).id, socket);
}

import { fail, ok, type Result } from '../../core/result';
import { constant } from '../formula';
import { LIMITS } from '../limits';
import type { Pack, PackFile } from '../pack';
import type { PackProblem } from '../problems';
import { readFieldKeys } from './field';
import { asPackText, namesOfItem, readCatalogue } from './items';
import { readNode, readVariable } from './nodes';
import { ProblemReport } from './report';
import { type RouteProblem, routeProblems, trialProblems } from './routes';
import { type NameCheck, PackValue } from './value';
import { readYaml, type YamlNode } from './yaml';

/** These may be spread over several files. */
const SECTIONS = ['variables', 'types', 'items', 'nodes'] as const;
const KEYS = [
  'id',
  'title',
  'about',
  'icon',
  'start',
  'player',
  'bag',
  'score',
  'field',
  ...SECTIONS,
] as const;

type Read = Result<Pack, PackProblem[]>;

/** Reads a pack to be played, which a warning never prevents. */
export const readPack = (files: readonly PackFile[]): Read => read(files, false);

/** Reads a pack for its author: it also tries it out, and a warning counts as a problem. */
export const checkPack = (files: readonly PackFile[]): Read => read(files, true);

function read(files: readonly PackFile[], isCheck: boolean): Read {
  const report = new ProblemReport(isCheck);
  const refuse = () =>
    fail(
      report.problems.toSorted(
        (a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column,
      ),
    );
  // Each stage runs only on what the one before found sound, or one mistake would give many messages.
  checkSize(files, report);
  const documents = report.isClean ? readYaml(files, report) : [];
  if (!report.isClean) return refuse();

  const root = new PackValue(merge(files[0] as PackFile, documents, report), report);
  const { pack, declaredNodes, stepCost } = readRoot(root);
  const reportProblem = (problems: RouteProblem[]) => {
    for (const [id, code] of problems) declaredNodes.get(id)?.reportAtKey(code, id);
  };
  if (report.isClean) reportProblem(routeProblems(pack));
  if (report.isClean && isCheck) reportProblem(trialProblems(pack, stepCost));
  return report.isClean ? ok(pack) : refuse();
}

function checkSize(files: readonly PackFile[], report: ProblemReport): void {
  if (files.length === 0) report.add({ file: { name: '.', text: '' }, offset: 0 }, 'no-files');
  let bytes = 0;
  for (const [place, file] of files.entries()) {
    bytes += new TextEncoder().encode(file.text).length;
    if (place >= LIMITS.files) return report.add({ file, offset: 0 }, 'too-many-files');
    if (bytes > LIMITS.kilobytes * 1024) return report.add({ file, offset: 0 }, 'too-large');
  }
}

/** All documents as one map. */
function merge(first: PackFile, documents: YamlNode[], report: ProblemReport): YamlNode {
  const pairs: [YamlNode, YamlNode][] = [];
  const sections = new Map<string | undefined, [YamlNode, YamlNode][]>();
  for (const document of documents) {
    if (!document.pairs && document.text !== '') report.add(document, 'expected-map');
    for (const [key, value] of document.pairs ?? []) {
      const isSection = SECTIONS.some((section) => section === key.text);
      if (isSection && value.text === '') continue;
      if (!isSection || !value.pairs) pairs.push([key, value]);
      else if (sections.has(key.text)) sections.get(key.text)?.push(...value.pairs);
      else {
        const own = [...value.pairs];
        sections.set(key.text, own);
        pairs.push([key, { ...value, pairs: own }]);
      }
    }
  }
  return { file: first, offset: 0, pairs, size: 0 };
}

function readRoot(root: PackValue) {
  const fields = root.fields(KEYS);
  const section = (key: (typeof SECTIONS)[number]) =>
    fields.get(key)?.named() ?? new Map<string, PackValue>();
  const declaredItems = section('items');
  const items = readCatalogue(section('types'), declaredItems);
  const player = fields.get('player')?.reference(items, 'unknown-item') ?? '';
  const wearer = items.get(player);
  const declaredVariables = section('variables');
  const declaredNodes = section('nodes');

  const names: NameCheck = (name) => {
    const [, family, rest = ''] = /^(gear|owned)\.(.*)/.exec(name) ?? [];
    if (family === 'gear' && !player) return ['no-player'];
    if (family === 'gear') return wearer && namesOfItem(wearer)(rest) ? ['unknown-name', name] : null;
    if (family === 'owned') return items.has(rest) ? null : ['unknown-item', rest];
    return declaredVariables.has(name) ? null : ['unknown-name', name];
  };
  const variables = new Map(Array.from(declaredVariables, ([id, value]) => [id, readVariable(value, names)]));
  const declared = {
    nodes: declaredNodes,
    items,
    variables,
    names,
    field: readFieldKeys(fields.get('field'), names),
  };
  const bag = fields.get('bag')?.list() ?? [];
  if (bag.length > LIMITS.items) fields.get('bag')?.reportAtKey('too-many', 'items', String(LIMITS.items));

  const id = fields.need('id')?.name() ?? '';
  const pack: Pack = {
    id,
    title: fields.get('title')?.words() ?? asPackText(id),
    about: fields.get('about')?.words() ?? null,
    icon: fields.get('icon')?.icon() ?? 'map',
    start: fields.need('start')?.reference(declaredNodes, 'unknown-node') ?? '',
    player,
    bag: bag.map((item) => item.reference(items, 'unknown-item')),
    score: fields.get('score')?.formula(names) ?? constant(0),
    items,
    variables,
    nodes: new Map(Array.from(declaredNodes, ([name, value]) => [name, readNode(name, value, declared)])),
  };
  if (!player && bag.length > 0) fields.get('bag')?.reportAtKey('bag-without-player');
  // A step looks at one node, every variable and the player's item.
  const sizesOf = (values: Map<string, PackValue>) => Array.from(values.values(), ({ tree }) => tree.size);
  const always = sizesOf(declaredVariables).reduce(
    (sum, size) => sum + size,
    declaredItems.get(player)?.tree.size ?? 0,
  );
  return { pack, declaredNodes, stepCost: always + Math.max(0, ...sizesOf(declaredNodes)) };
}

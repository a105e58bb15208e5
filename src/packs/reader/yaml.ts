import { EVENT_ID, type Event, getScalarValue, parseEvents, YAMLException } from 'js-yaml';
import { LIMITS } from '../limits';
import type { PackFile } from '../pack';
import { correctionOf } from './punctuation';
import type { ProblemReport, SourcePlace } from './report';

/** A YAML value that knows where it was written. Every scalar is text: `no` and `1.10` stay as typed. */
export interface YamlNode extends SourcePlace {
  readonly text?: string;
  readonly list?: YamlNode[];
  readonly pairs?: [key: YamlNode, value: YamlNode][];
  /** How many values it holds, with aliases written out. */
  size: number;
}

/** The documents of all files. Aliases share their value and are counted, so that none can make a pack grow. */
export function readYaml(files: readonly PackFile[], report: ProblemReport): YamlNode[] {
  const documents: YamlNode[] = [];
  for (const file of files) {
    const before = documents.reduce((sum, { size }) => sum + size, 0);
    for (const document of build(file, eventsOf(file, report), before, report)) documents.push(document);
  }
  return documents;
}

/** What text copied from a page brings along. The parser's own message would not name it. */
const PASTED = /^```|^ *\u00a0|:\u00a0/m;

function parse(text: string): Event[] | YAMLException {
  try {
    return parseEvents(text, { maxDepth: LIMITS.yamlDepth });
  } catch (error) {
    if (error instanceof YAMLException) return error;
    throw error;
  }
}

const failureOf = (parsed: Event[] | YAMLException): number =>
  Array.isArray(parsed) ? Infinity : (parsed.mark?.position ?? 0);

function eventsOf(file: PackFile, report: ProblemReport): Event[] {
  const lost = file.text.indexOf('\ufffd');
  if (lost >= 0) {
    report.add({ file, offset: lost }, 'encoding');
    return [];
  }
  const parsed = parse(file.text);
  if (Array.isArray(parsed)) return parsed;
  const pasted = file.text.search(PASTED);
  const correction = correctionOf(file.text, failureOf(parsed), (text) => failureOf(parse(text)));
  if (pasted >= 0) report.add({ file, offset: pasted }, 'pasted');
  else if (correction) report.add({ file, offset: correction.start }, ...correction.problem);
  else report.add({ file, offset: failureOf(parsed) }, 'syntax', parsed.reason);
  return [];
}

function build(file: PackFile, events: Event[], valuesBefore: number, report: ProblemReport): YamlNode[] {
  const anchors = new Map<string, YamlNode>();
  let next = 0;
  let offset = 0;
  let total = valuesBefore;

  function children(): YamlNode[] {
    const found: YamlNode[] = [];
    for (let event = events[next++]; event && event.type !== EVENT_ID.POP; event = events[next++]) {
      if (event.type === EVENT_ID.DOCUMENT) found.push(...children());
      else found.push(treeOf(event));
    }
    return found;
  }

  function treeOf(event: Extract<Event, { anchorStart: number }>): YamlNode {
    const anchor = event.anchorStart < 0 ? null : file.text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) {
      const place = { file, offset: event.anchorStart };
      const tree = anchors.get(anchor ?? '');
      if (!tree) report.add(place, 'unknown-name', `*${anchor}`);
      return tree && count(place, tree.size) ? tree : { ...place, text: '', size: 1 };
    }
    if (event.tagStart >= 0) report.add({ file, offset: event.tagStart }, 'tag');
    // An empty value has no place of its own, and takes that of its key.
    offset = Math.max(offset, event.type === EVENT_ID.SCALAR ? event.valueStart : event.start);
    const place = { file, offset };
    const before = total;
    const letters = event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0;
    count(place, 1 + Math.floor(letters / LIMITS.lettersPerValue));
    const content =
      event.type === EVENT_ID.SCALAR
        ? { text: getScalarValue(file.text, event) }
        : event.type === EVENT_ID.SEQUENCE
          ? { list: children() }
          : { pairs: pairsOf(children()) };
    const tree = { ...place, ...content, size: total - before };
    // Named only now that it is whole, so that it cannot contain itself.
    if (anchor !== null) anchors.set(anchor, tree);
    return tree;
  }

  function count(place: SourcePlace, values: number): boolean {
    if (total > LIMITS.yamlValues) return false;
    total += values;
    if (total > LIMITS.yamlValues) report.add(place, 'too-many-values');
    return true;
  }

  return children();
}

const pairsOf = (flat: YamlNode[]): [YamlNode, YamlNode][] =>
  flat.flatMap((key, place) =>
    place % 2 === 0 ? [[key, flat[place + 1] as YamlNode] as [YamlNode, YamlNode]] : [],
  );

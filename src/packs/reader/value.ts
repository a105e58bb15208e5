import { LANGUAGES } from '../../core/languages';
import { constant, constantOf, type Formula, namesIn, parseFormula, RESERVED_WORDS } from '../formula';
import { ICONS, type IconId } from '../icons';
import { LIMITS } from '../limits';
import type { ProblemCode } from '../problems';
import { type InEachLanguage, inEachLanguage, type PackText, type Template } from '../text';
import { explainBraces, explainKey, explainText } from './misread';
import type { ProblemReport, SourcePlace } from './report';
import type { YamlNode } from './yaml';

/** Null for a name that a formula may use here; otherwise the problem. */
export type NameCheck = (name: string) => [ProblemCode, ...string[]] | null;

const NAME = /^\p{L}[\p{L}\d_]{0,39}$/u;
/** `{formula}`, or a doubled brace that stands for itself, or a lone one. */
const INSERT = /\{\{|\}\}|\{([^{}]*)\}|[{}]/g;

/** A piece of a pack being read as some shape. A wrong shape is reported and gives a harmless stand-in. */
export class PackValue {
  constructor(
    readonly tree: YamlNode,
    private readonly report: ProblemReport,
    /** Its key, or failing that itself. */
    readonly label: SourcePlace = tree,
  ) {}

  reportProblem(code: ProblemCode, ...details: string[]): void {
    this.report.add(this.tree, code, ...details);
  }

  reportAtKey(code: ProblemCode, ...details: string[]): void {
    this.report.add(this.label, code, ...details);
  }

  text(): string {
    if (this.tree.text === undefined) this.reportProblem('expected-text');
    const text = this.tree.text?.trim() ?? '';
    if (text.length > LIMITS.textLetters) this.reportProblem('text-length');
    return text.slice(0, LIMITS.textLetters);
  }

  /** A single value passes for a list of one, and a list inside a list is spread out. */
  list(): PackValue[] {
    const found: PackValue[] = [];
    // Not by recursion: a chain of aliases can nest deeper than the stack.
    const waiting = [this.tree];
    for (let tree = waiting.pop(); tree; tree = waiting.pop()) {
      if (tree.list) waiting.push(...tree.list.toReversed());
      else if (tree.text !== '') found.push(new PackValue(tree, this.report));
    }
    return found;
  }

  /** A map with only these keys. */
  fields<Key extends string>(known: readonly Key[]): Fields<Key> {
    const entries = this.entries();
    for (const [key, value] of entries) {
      if (known.includes(key as Key)) continue;
      value.reportAtKey('unknown-key', key, known.join(', '));
      explainKey(this.tree, value.label, this.report);
    }
    return new Fields(entries, this);
  }

  /** A map whose keys are names that the author chose. */
  named(): Map<string, PackValue> {
    const entries = this.entries();
    for (const [name, value] of entries) {
      if (isName(name)) continue;
      value.reportAtKey('bad-name', name);
      explainKey(this.tree, value.label, this.report);
    }
    return entries;
  }

  name(): string {
    const name = this.text();
    if (!isName(name)) this.reportProblem('bad-name', name);
    return name;
  }

  /** The name of something that the pack declares elsewhere. */
  reference(declared: { has(name: string): boolean }, code: ProblemCode): string {
    const name = this.text();
    if (this.tree.text !== undefined && !declared.has(name)) this.reportProblem(code, name);
    return name;
  }

  oneOf<Word extends string>(known: readonly Word[]): Word | null {
    const word = this.text() as Word;
    if (known.includes(word)) return word;
    this.reportProblem('unknown-word', word, known.join(', '));
    return null;
  }

  icon(): IconId | null {
    return this.oneOf(ICONS);
  }

  number(): number {
    return constantOf(this.formula(() => ['expected-number'])) ?? 0;
  }

  formula(check: NameCheck): Formula {
    return this.tree.text === undefined ? constant(Number(!this.text())) : this.parse(this.text(), 0, check);
  }

  words(): PackText {
    return this.inEachLanguage((value) => value.text());
  }

  template(check: NameCheck): Template {
    return this.inEachLanguage((value) => {
      const text = value.text();
      const parts: (string | Formula)[] = [];
      let end = 0;
      for (const { 0: whole, 1: source, index } of text.matchAll(INSERT)) {
        if (whole.length === 1) this.report.add(value.placeAt(index), 'lone-brace', whole);
        parts.push(
          text.slice(end, index),
          source === undefined ? whole.charAt(0) : value.parse(source, index + 1, check),
        );
        end = index + whole.length;
      }
      return [...parts, text.slice(end)];
    });
  }

  private entries(): Map<string, PackValue> {
    const { pairs, text } = this.tree;
    if (!pairs && text !== '') {
      this.reportProblem('expected-map');
      explainText(this.tree, this.report);
    }
    const entries = new Map<string, PackValue>();
    for (const [key, tree] of pairs ?? []) {
      const name = new PackValue(key, this.report).text();
      if (entries.has(name)) this.report.add(key, 'twice', name);
      else entries.set(name, new PackValue(tree, this.report, key));
    }
    return entries;
  }

  /** One text serves every language, and a language that is left out borrows another's. */
  private inEachLanguage<Text>(read: (value: PackValue) => Text): InEachLanguage<Text> {
    const fields = this.tree.pairs && this.fields(LANGUAGES);
    const [main] = LANGUAGES.flatMap((language) => fields?.get(language) ?? []);
    if (fields && !main) explainBraces(this.tree, this.report);
    const borrowed = read(main ?? this);
    return inEachLanguage((language) => {
      const own = fields?.get(language);
      return own && own !== main ? read(own) : borrowed;
    });
  }

  private parse(source: string, start: number, check: NameCheck): Formula {
    const parsed = parseFormula(source);
    if (!parsed.ok) {
      this.report.add(this.placeAt(start + parsed.problem.offset), parsed.problem.code, parsed.problem.word);
      return constant(1);
    }
    for (const { text, offset } of namesIn(parsed.value)) {
      const problem = check(text);
      if (problem) this.report.add(this.placeAt(start + offset), ...problem);
    }
    return parsed.value;
  }

  /** Where a letter of the text is in the file. Folding lines changes only spaces, so they are not counted. */
  private placeAt(index: number): SourcePlace {
    const { file } = this.tree;
    const text = this.text();
    let left = text.slice(0, index + 1).replace(/\s/g, '').length;
    let offset = this.tree.offset;
    for (; left > 0 && offset < file.text.length; offset++) if (/\S/.test(file.text.charAt(offset))) left--;
    return { file, offset: Math.max(this.tree.offset, index < text.length ? offset - 1 : offset) };
  }
}

class Fields<Key extends string> {
  constructor(
    private readonly entries: Map<string, PackValue>,
    private readonly owner: PackValue,
  ) {}

  get(key: Key): PackValue | undefined {
    return this.entries.get(key);
  }

  need(key: Key): PackValue | undefined {
    if (!this.entries.has(key)) this.owner.reportAtKey('missing', key);
    return this.get(key);
  }
}

const isName = (name: string) => NAME.test(name) && !RESERVED_WORDS.includes(name);

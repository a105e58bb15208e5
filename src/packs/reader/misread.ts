// Text that is good YAML, but not what its author meant. Each of these looks at a value already found wrong.
import { needsQuotes, withSpace } from './punctuation';
import type { ProblemReport, SourcePlace } from './report';
import type { YamlNode } from './yaml';

/** For a text where a map was expected, or a key that does not belong: `to:market`. */
export function explainText(tree: YamlNode, report: ProblemReport): boolean {
  const corrected = withSpace(tree.text ?? '');
  if (corrected) report.add(tree, 'needs-space', corrected);
  return corrected !== null;
}

/** For a key that does not belong in `map`. Between braces, YAML takes what follows a comma for another key. */
export function explainKey({ pairs = [] }: YamlNode, key: SourcePlace, report: ProblemReport): void {
  const place = pairs.findIndex(([other]) => other === key);
  const pair = pairs[place];
  if (!pair || explainText(pair[0], report) || !isTail(pair)) return;
  let [first, last] = [place, place];
  while (isTail(pairs[first - 1])) first--;
  while (isTail(pairs[last + 1])) last++;
  const head = pairs[first - 1]?.[1];
  if (!head?.text) return;
  const tails = pairs.slice(first, last + 1).map(([tail]) => tail);
  const whole = [head, ...tails].map(({ text }) => text).join(', ');
  if (/\([^)]*$/.test(head.text)) report.add(head, ...needsQuotes(',', whole));
  else report.add(tails[0] ?? key, 'comma');
}

function isTail(pair: [YamlNode, YamlNode] | undefined): boolean {
  if (pair?.[1].text !== '') return false;
  const { file, offset } = pair[0];
  return /,\s*$/.test(file.text.slice(Math.max(0, offset - 9), offset));
}

/** For a map where a text was expected: `text: {coins}`. */
export function explainBraces(tree: YamlNode, report: ProblemReport): void {
  const { pairs = [] } = tree;
  if (pairs.length === 0 || pairs.some(([key, value]) => value.text !== '' || key.text?.includes(':')))
    return;
  report.add(tree, ...needsQuotes('{', `{${pairs.map(([key]) => key.text).join(', ')}}`));
}

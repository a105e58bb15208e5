import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { run } from '../../../src/cli/run';
import { Run } from '../../../src/packs/run';
import { choose, pack, problemsOf } from '../support';

const GOOD = `id: test
start: first
variables:
  gold: 5
types:
  tool: { parameters: { power: Power, cost: Cost } }
  cell: { parameters: { charge: Charge } }
items:
  drill:
    type: tool
    slots: { bay: cell }
    parameters:
      power: 2 * bay.charge
      cost: power + 1
nodes:
  first:
    text: You have {gold} gold.
    choice:
      - text: Go
        to: luck
  luck:
    chance:
      - weight: 2
        to: last
  last:
    end: won
`;

test('a sound pack has no problems', () => expect(problemsOf(GOOD)).toEqual([]));

test.each([
  ['gold: 5', 'gold: [5', /^5:1: bad YAML: /],
  ['  gold: 5', '\tgold: 5', /^4:1: bad YAML: tab/],
  ['gold: 5', 'gold: 5\n  gold: 6', '5:3: "gold" is given twice'],
  ['start: first', 'start:\u00a0first', '2:6: bad YAML: remove the ``` line or the no-break space here'],
  ['gold: 5', 'gold: lots', '4:9: expected a number'],
  ['gold: 5', 'gold: 5\n  __proto__: 1', /^5:3: "__proto__" cannot be a name/],
  ['id: test\n', '', '1:1: "id" is missing'],
  ['text: Go', 'text: Go\n        goto: luck', /^20:9: unknown key "goto"; expected text, /],
  ['text: Go', 'text: { en: Go, go }', '19:25: between { and }, a value with a comma in it needs quotes'],
  ['text: Go', 'text: Go\n        when: !gold', /^20:15: YAML tags are not supported/],
  ['to: luck', 'to: lucky', '20:13: unknown node "lucky"'],
  ['to: luck', 'to: constructor', '20:13: unknown node "constructor"'],
  ['to: luck', 'to: *nowhere', '20:14: unknown name "*nowhere"'],
  ['to: luck', 'to: luck\n        give: [drill, saw]', '21:23: unknown item "saw"'],
  ['to: luck', 'to: luck\n        gain: { silver: 1 }', '21:17: unknown variable "silver"'],
  ['to: luck', 'to: luck\n        pay: { gold: 1 }', '21:16: "gold" needs a name to be paid with'],
  ['to: luck', 'to: luck\n        when: field.found', '21:15: unknown name "field.found"'],
  ['{gold} gold', '{gold + glod} gold', '17:28: unknown name "glod"'],
  ['You have {gold} gold.', '>\n      You have\n      {glod} gold.', '19:8: unknown name "glod"'],
  ['type: tool', 'type: toy', '10:11: unknown type "toy"'],
  ['bay: cell', 'bay: sell', '11:19: unknown type "sell"'],
  ['bay: cell', 'bay: drill', '11:19: a slot takes a type, and "drill" is an item of the type "tool"'],
  ['bay.charge', 'bay.power', '13:18: "bay.power" does not exist: that slot takes the type "cell"'],
  ['2 * bay.charge', '"2 * * 3"', '13:19: unexpected "*" in a formula'],
  ['2 * bay.charge', 'cost', '13:14: formulas depend on each other in a cycle: power -> cost -> power'],
  ['weight: 2', 'weight: 0', '23:17: a weight must be above 0'],
  ['weight: 2', 'weight: 1 - 3', '23:17: a weight must be above 0'],
  ['weight: 2', 'weight: often', '23:17: unknown name "often"'],
  ['    end: won', '    text: Bye', '25:3: a node needs exactly one of choice, chance, field and end'],
  ['end: won', 'end: won\n    terrain: moon', /^27:14: unknown value "moon"; expected summer, /],
  [
    'end: won',
    'end: won\n  attic:\n    end: lost',
    '27:3: the node "attic" cannot be reached from the start',
  ],
  [
    'to: last',
    'to: last\n      - to: pit\n  pit:\n    choice: []',
    '26:3: dead end: no end can be reached from "pit"',
  ],
  ['text: Go', 'text: Go\n        when: gold > 5', '16:3: dead end: a run reached "first" with no edge open'],
  [
    'weight: 2',
    'to: luck\n      - when: gold > 5',
    '21:3: more than 100 automatic steps in a row, at "luck"',
  ],
  [
    'chance:\n      - weight: 2\n        to: last',
    'field: { width: 90, height: 9, mines: 9 }\n    won: { to: last }\n    lost: { to: last }',
    '22:21: "width" must be within 5–40',
  ],
])('%j as %j', (from, to, expected) => {
  const found = problemsOf(GOOD.replace(from, to)).map((line) => line.replace('pack.yaml:', ''));
  expect(found).toEqual([typeof expected === 'string' ? expected : expect.stringMatching(expected)]);
});

test('names that objects already have are ordinary names', () => {
  const text = GOOD.replaceAll('gold', 'constructor')
    .replaceAll('luck', 'toString')
    .replaceAll('drill', 'valueOf');
  const ended = choose(Run.begin(pack(text), 1), 'Go');
  expect([ended.nodeId, ended.scope('constructor')]).toEqual(['last', 5]);
});

describe('limits', () => {
  test.each([
    ['size', `${GOOD}#${'я'.repeat(140_000)}`, 'at most 256 kB'],
    ['nesting', `a: ${'['.repeat(50_000)}`, 'nesting exceeded'],
    [
      'aliases',
      `a0: &a0 [x, x]\n${Array.from({ length: 60 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
      'at most 50000 values',
    ],
    [
      'a long text behind many aliases',
      `a: &a ${'x'.repeat(2000)}\nb: [${'*a, '.repeat(300)}]`,
      'at most 50000 values',
    ],
    ['a text', GOOD.replace('text: Go', `text: ${'o'.repeat(2001)}`), 'at most 2000 characters'],
    [
      'edges',
      GOOD.replace('    chance:\n', `    chance:\n${'      - to: last\n'.repeat(100)}`),
      'at most 100 edges',
    ],
    ['an alias inside itself', 'a: &a [*a]', 'unknown name "*a"'],
    [
      'slots',
      GOOD.replace('bay: cell', `bay: cell${Array.from({ length: 12 }, (_, n) => `, s${n}: cell`).join('')}`),
      'at most 12 slots',
    ],
  ])('%s', (_, text, words) => {
    expect(problemsOf(text)).toEqual([expect.stringContaining(words)]);
  });

  test('problems', () => {
    expect(problemsOf(GOOD + Array.from({ length: 500 }, (_, n) => `k${n}: 1\n`).join(''))).toHaveLength(50);
  });
});

test('a pack with any piece cut out or mistyped is reported on or plays, and never throws', () => {
  const typo = fc.constantFrom('', ':', '- ', '\n', '  ', '[', '{', '}', '"', '*', '&', '|', '? ', '---\n');
  fc.assert(
    fc.property(fc.nat(GOOD.length), fc.nat(30), typo, (at, length, insert) => {
      for (const line of problemsOf(GOOD.slice(0, at) + insert + GOOD.slice(at + length))) {
        expect(line).toMatch(/^pack\.yaml:[1-9]\d*:[1-9]\d*: \S/);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});

describe('iso-mines check', () => {
  const root = mkdtempSync(join(tmpdir(), 'iso-mines-'));
  afterAll(() => rmSync(root, { recursive: true }));
  const FINE = { code: 0, lines: ['test: no problems (nodes: 3, items: 1, variables: 1)'] };

  async function check(files, path = '') {
    const folder = mkdtempSync(join(root, 'pack-'));
    mkdirSync(join(folder, 'drafts.yaml'));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    const lines = [];
    const note = (line) => void lines.push(line.replaceAll(folder, '.'));
    return {
      code: await run(['check', join(folder, path)], { print: async (line) => note(line), printError: note }),
      lines,
    };
  }

  test('reads sections across files, and leaves other files alone', async () => {
    const [head, tail] = GOOD.split('  last:');
    expect(
      await check({
        'a.yaml': head,
        'b.YML': `nodes:\n  last:${tail}`,
        'c.yaml': '',
        'notes.txt': '[',
        '._a.yaml': '\0',
      }),
    ).toEqual(FINE);
  });

  test.each([
    ['a BOM and CRLF', `\ufeff${GOOD.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${GOOD}`, 'utf16le')],
    ['document marks', `---\n${GOOD}...\n`],
  ])('reads %s', async (_, content) => {
    expect(await check({ 'a.yaml': content }, 'a.yaml')).toEqual(FINE);
  });

  test('gives a line for each problem', async () => {
    const text = GOOD.replace('to: luck', 'to: "\\e[2J"')
      .replace('weight: 2', 'weight: -1')
      .replaceAll('\n', '\r\n');
    expect(await check({ 'a.yaml': text })).toEqual({
      code: 1,
      lines: ['./a.yaml:20:14: unknown node " [2J"', './a.yaml:23:17: a weight must be above 0'],
    });
  });

  test.each([
    [{}, '', 'iso-mines: .: no .yaml files in this folder'],
    [{}, 'gone', 'iso-mines: ./gone: no such file'],
    [
      { 'a.yaml': Buffer.from('id: \xcc\xe0\xff\xea', 'latin1') },
      '',
      './a.yaml:1:5: this is not UTF-8 or UTF-16 text; save the file as UTF-8',
    ],
    [
      Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n + 10}.yaml`, ''])),
      '',
      './30.yaml:1:1: a pack may have at most 20 files',
    ],
  ])('refusal %#', async (files, path, line) => {
    expect(await check(files, path)).toEqual({ code: 1, lines: [line] });
  });
});

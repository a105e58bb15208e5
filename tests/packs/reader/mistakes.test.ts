import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/packs/run';
import { fillTemplate } from '../../../src/packs/text';
import { EXAMPLE } from '../example';
import { GATE } from '../gate';
import { choose, fit, pack, problemsOf } from '../support';

const FERRY = `id: ferry
start: shore
variables:
  coins: { start: 0, name: Coins }
nodes:
  shore:
    text: The ferry waits.
    choice:
      - text: Dig
        to: dunes
  dunes:
    field: { width: 8, height: 8, mines: 6, caches: 2 }
    won: { gain: { coins: 5 * field.found }, to: pier }
    lost: { to: sunk }
  pier:
    choice:
      - { text: Board, pay: { coins: 10 }, to: across }
  across: { end: won }
  sunk: { end: lost }
`;

const found = (text) => problemsOf(text).map((line) => line.replace('pack.yaml:', ''));

describe('the trial', () => {
  test('wins a field with all its caches', () => expect(found(FERRY)).toEqual([]));

  test.each([
    ['too few caches', 'caches: 2', 'caches: 1'],
    [
      'a loss that may find none',
      'lost: { to: sunk }',
      'lost: { gain: { coins: 5 * field.found }, to: pier }',
    ],
  ])('still finds the dead end after %s', (_, from, to) => {
    const text = FERRY.replace(from, to).replace(
      'to: across }',
      'to: across }\n      - { text: Swim, when: coins < 0, to: sunk }',
    );
    expect(found(text)).toEqual(['15:3: dead end: a run reached "pier" with no edge open']);
  });

  test('loses a field only with a blast', () => {
    const text = FERRY.replace(
      'lost: { to: sunk }',
      'lost: { gain: { coins: 10 * field.blasts }, to: pier }',
    );
    expect(found(text.replace('  sunk: { end: lost }\n', ''))).toEqual([]);
  });
});

describe('a mistake that leaves the pack playable', () => {
  test.each([
    ['mines: 6', 'mines: 80', '12:42: on a field of 8×8, "mines" can be at most 55'],
    ['caches: 2', 'caches: 59', '12:53: on a field of 8×8, "caches" can be at most 58'],
    [
      'caches: 2',
      'caches: 2, scans: 2',
      '12:56: "scans" does nothing without "scan_area"; add "scan_area: 3" or so',
    ],
    [
      'caches: 2',
      'caches: 2, sweeps: coins, sweep_area: 0',
      /^12:56: "sweeps" does nothing without "sweep_area"/,
    ],
    ['nodes:', 'field: { scans: 1 }\nnodes:', /^5:10: "scans" does nothing/],
    [
      'The ferry waits.',
      'You have {coins left',
      '7:20: this { has no pair; write {formula} for a value, or {{ for the brace itself',
    ],
    ['The ferry waits.', 'You have coins} left', /^7:25: this } has no pair/],
    [
      'nodes:',
      'bag: oar\ntypes: { tool: {} }\nitems: { oar: { type: tool } }\nnodes:',
      /^5:1: the bag cannot be opened without a player; add "player: ITEM"/,
    ],
  ])('%j as %j is reported, and the pack still opens', (from, to, expected) => {
    const text = FERRY.replace(from, to);
    expect(found(text)).toEqual([typeof expected === 'string' ? expected : expect.stringMatching(expected)]);
    expect(choose(Run.begin(pack(text), 1), 'Dig').nodeId).toBe('dunes');
  });

  test('a lone brace is shown as it was typed', () => {
    const { node, scope } = Run.begin(pack(FERRY.replace('The ferry waits.', 'a } {{ {coins} }} {b')), 1);
    expect(fillTemplate(node.text, scope).en).toBe('a } { 0 } {b');
  });

  test.each([
    ['mines: 6', 'mines: 55'],
    ['width: 8, height: 8, mines: 6', 'width: 12 + coins, height: 8, mines: 80'],
    ['caches: 2', 'caches: 2, scans: 0'],
    ['caches: 2', 'caches: 2, scans: 1, scan_area: coins'],
    ['The ferry waits.', 'A {{brace}} and {coins}'],
  ])('%j as %j is none', (from, to) => expect(found(FERRY.replace(from, to))).toEqual([]));
});

describe('a mistake of punctuation is one message', () => {
  const quotes = (place, sign, value) =>
    `${place}: YAML misreads the ${sign} in this value; put it in quotes: ${value}`;
  const space = (place, corrected) => `${place}: a colon needs a space after it: ${corrected}`;

  const CASES = [
    ['The ferry waits.', 'Warning: steps', quotes('7:11', ':', '"Warning: steps"')],
    ['The ferry waits.', 'Выберите:', quotes('7:11', ':', '"Выберите:"')],
    ['The ferry waits.', '{coins} steps', quotes('7:11', '{', '"{coins} steps"')],
    ['The ferry waits.', '{coins}', quotes('7:11', '{', '"{coins}"')],
    ['The ferry waits.', '[Dusk] A ferry', quotes('7:11', '[', '"[Dusk] A ferry"')],
    ['The ferry waits.', '"Hop in", he says', quotes('7:11', '"', '"\\"Hop in\\", he says"')],
    ['The ferry waits.', '{ en: Fare: ten, ru: Десять }', quotes('7:17', ':', '"Fare: ten"')],
    ['text: Dig', 'text: Hint: dig', quotes('9:15', ':', '"Hint: dig"')],
    ['text: Board', 'text: Fare: ten', quotes('17:17', ':', '"Fare: ten"')],
    ['text: Board', 'text: Pay {coins} now', quotes('17:17', '{', '"Pay {coins} now"')],
    ['5 * field.found', 'max(10, field.found)', quotes('13:27', ',', '"max(10, field.found)"')],
    [
      '5 * field.found',
      'max(10, coins, min(1, 2)) + 1',
      quotes('13:27', ',', '"max(10, coins, min(1, 2)) + 1"'),
    ],
    ['mines: 6', 'mines: max(6, coins)', quotes('12:42', ',', '"max(6, coins)"')],
    ['to: dunes', 'to:dunes', space('10:9', 'to: dunes')],
    ['to: across', 'to:across', space('17:44', 'to: across')],
    ['to: sunk', 'to:sunk', space('14:13', 'to: sunk')],
    ['{ to: sunk }', '\n      to:sunk', space('15:7', 'to: sunk')],
    ['coins: 10', 'coins:10', space('17:31', 'coins: 10')],
    ['start: shore', 'start:shore', space('2:1', 'start: shore')],
    ['id: ferry', 'id:ferry', space('1:1', 'id: ferry')],
    ['text: Dig', 'text:Dig', space('9:9', 'text: Dig')],
    ['height: 8, mines', 'height: 8 mines', '12:33: between { and }, put a comma before "mines"'],
    [
      'text: Board',
      'text: Well, well, well',
      '17:23: between { and }, a value with a comma in it needs quotes',
    ],
  ];

  test.each(CASES)('%j as %j', (from, to, expected) => {
    for (const lineEnd of ['\n', '\r\n'])
      expect(found(FERRY.replace(from, to).replaceAll('\n', lineEnd))).toEqual([expected]);
  });

  test.each(CASES.filter(([, , message]) => message.includes('in quotes: ')))(
    'the quotes that it offers for %j as %j leave no problem',
    (from, to, message) => {
      const quoted = message.split('in quotes: ')[1];
      expect(found(FERRY.replace(from, to.replace(JSON.parse(quoted), quoted)))).toEqual([]);
    },
  );
});

test("the manual's game without its player is one message", () => {
  const text = EXAMPLE.map((file) => file.text)
    .join('')
    .replace('player: keeper\n', '');
  expect(found(text)).toEqual([expect.stringMatching(/^\d+:\d+: gear needs a player; add "player: ITEM"/)]);
});

describe('a choice with every edge closed', () => {
  test.each(['gear.rank', 'respect'])('points to the gear when it rests on %s', (name) => {
    const text = GATE.replace('if: gear.rank', `if: ${name}`);
    const run = choose(Run.begin(pack(text), 1), 'Walk');
    expect([found(text), run.blocker, fit(run, 'badge', 'guest', 'chest').blocker]).toEqual([
      [],
      'gear',
      null,
    ]);
  });

  test('is a dead end with nothing to wear', () => {
    expect(choose(Run.begin(pack(GATE.replace('bag: badge\n', '')), 1), 'Walk').blocker).toBe('dead-end');
  });
});

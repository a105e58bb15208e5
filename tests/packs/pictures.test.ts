import { expect, test } from 'vitest';
import { DRAWINGS } from '../../src/features/expedition/pictures/drawings';
import { PICTURES } from '../../src/packs/pictures';
import { MANUAL } from './example';
import { pack, problemsOf, shipped } from './support';

const withItem = (keys) => `id: test
start: last
nodes: { last: { end: won } }
types: { tool: { icon: shovel } }
items:
  spade: { type: tool${keys} }
`;

test('the manual lists the pictures that are drawn', () => {
  expect(/Pictures: ([^.]*)/.exec(MANUAL)[1].match(/\w+/g)).toEqual(PICTURES);
  expect(Object.keys(DRAWINGS)).toEqual(PICTURES);
});

test('every shipped item has a picture that no other has', () => {
  const pictures = ['expedition', 'raid']
    .map(shipped)
    .flatMap(({ items, player }) => [...items.values()].filter(({ id }) => id !== player))
    .map(({ picture }) => picture);
  expect(pictures).not.toContain(null);
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('an item keeps its icon, with or without a picture', () => {
  const spade = (keys) => pack(withItem(keys)).items.get('spade');
  expect(spade('')).toMatchObject({ icon: 'shovel', picture: null });
  expect(spade(', picture: mop')).toMatchObject({ icon: 'shovel', picture: 'mop' });
});

test.each(['mopp', 'constructor', 'heart'])(
  'the picture "%s" is reported at its line, with the choices',
  (name) => {
    expect(problemsOf(withItem(`, picture: ${name}`))).toEqual([
      `pack.yaml:6:33: unknown value "${name}"; expected ${PICTURES.join(', ')}`,
    ]);
  },
);

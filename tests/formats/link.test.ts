import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/core/levels';
import { readLink, writeLink } from '../../src/formats/link';
import { PlanSchema } from '../../src/formats/plan';
import { board } from '../support/boards';

const read = (hash) => readLink(hash, ['summer', 'winter']);

test('a link names a field, and choices for the visit', () => {
  expect(
    read(
      '#level=Extreme&mode=night&noguess=0&seed=-7&skin=winter&view=overhead&quality=low&hour=dusk&lang=ru',
    ),
  ).toEqual({
    plan: {
      mode: 'night',
      field: PRESETS.extreme,
      noGuess: false,
      seed: -7,
      mines: null,
      start: null,
      daily: null,
    },
    overrides: { terrain: 'winter', projection: 'overhead', quality: 'low', hour: 'dusk', language: 'ru' },
    showcase: null,
    bench: false,
    problems: [],
  });
});

test('choices alone, or unknown parameters, name no field', () => {
  expect(read('#lang=ru&utm=1')).toEqual({
    plan: null,
    overrides: { language: 'ru' },
    showcase: null,
    bench: false,
    problems: [],
  });
});

test.each([
  ['showcase', null],
  ['showcase=winter', 'winter'],
  ['showcase=moon', null],
])('%s opens the showcase', (hash, terrain) => {
  expect(read(hash).showcase).toEqual({ terrain });
});

test.each(['100x72x1500', '100X72X1500', '100×72×1500', '100х72х1500'])('size=%s is read', (size) => {
  expect(read(`size=${size}`).plan.field).toEqual({ width: 100, height: 72, mineCount: 1500 });
});

test.each([
  ['level=hard', { code: 'choice', choices: ['beginner', 'amateur', 'pro', 'extreme'] }],
  ['size=9x9', { code: 'size-form' }],
  ['size=101x9x10', { code: 'side', max: 100 }],
  ['size=9x9x0', { code: 'mines', min: 1 }],
  ['size=9x9x73', { code: 'mines', max: 72 }],
  ['seed=1.5', { code: 'integer' }],
  ['seed=99999999999999999999', { code: 'integer' }],
  ['board=%25%25', { code: 'base64' }],
  ['board=CQkAAgAA', { code: 'board-length', expected: 8, found: 6 }],
])('%s is reported, and the default is played', (hash, problem) => {
  expect(read(hash)).toMatchObject({
    problems: [problem],
    plan: { field: PRESETS.beginner, seed: null, mines: null },
  });
});

test.each([
  ['grade=Hard', 'hard', []],
  ['level=pro&mode=night&grade=easy&noguess=1', 'easy', []],
  ['grade=evil', undefined, [{ code: 'choice' }]],
  ['grade=easy&noguess=0', undefined, [{ code: 'ungraded' }]],
  ['grade=easy&board=CQkAAQAA', undefined, [{ code: 'ungraded' }]],
  ['grade=easy&size=9x9x40', undefined, [{ code: 'too-dense' }]],
])('%s gives the grade %s', (hash, grade, problems) => {
  expect(read(hash).plan.grade).toBe(grade);
  expect(read(hash).problems).toMatchObject(problems);
});

test('a field too dense for no guessing is random, and says so if that was asked for', () => {
  expect(read('size=9x9x40')).toMatchObject({ plan: { noGuess: false }, problems: [] });
  expect(read('size=9x9x40&noguess=1')).toMatchObject({
    plan: { noGuess: false },
    problems: [{ code: 'too-dense' }],
  });
});

test('a written link gives the same field, start and mode', () => {
  const layout = board('..*', '*..');
  expect(writeLink(layout, 4, 'night')).toBe('board=AwIAAgIAAAE&start=1,1&mode=night');
  expect(read(writeLink(layout, 4, 'night')).plan).toMatchObject({ mines: [2, 3], start: 4, mode: 'night' });
});

test.each(['2,0', '3,0', '1', 'a,b'])('start=%s is refused, and the board is still played', (start) => {
  expect(read(`board=AwIAAgIAAAE&start=${start}`)).toMatchObject({
    plan: { mines: [2, 3], start: null },
    problems: [{ code: 'start' }],
  });
});

test('any link gives a plan that can be saved, or none', () => {
  const name = fc.constantFrom('level', 'size', 'mode', 'noguess', 'seed', 'board', 'start', 'skin');
  const size = fc.array(fc.nat(120), { minLength: 3, maxLength: 3 }).map((parts) => parts.join('x'));
  const value = fc.oneof(fc.string(), size, fc.base64String(), fc.constantFrom('AwIAAgIAAAE', '1,1', '0'));
  fc.assert(
    fc.property(fc.array(fc.tuple(name, value)), (pairs) => {
      const { plan } = read(pairs.map((pair) => pair.join('=')).join('&'));
      expect(plan === null || v.is(PlanSchema, plan)).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/core/languages';
import { loadWords } from '../../src/locales/load';
import { writeNumber } from '../../src/locales/numbers';
import { counted } from '../../src/locales/ru';

test('numbers are written as Intl writes them', async () => {
  const all = await Promise.all(LANGUAGES.map(loadWords));
  const numberIn = (locale, ...rest) => writeNumber(all[LANGUAGES.indexOf(locale)].separators, ...rest);
  const sizes = fc.oneof(fc.integer({ min: -2000, max: 2000 }), fc.integer({ min: 0, max: 1e12 }));
  const property = fc.property(fc.constantFrom(...LANGUAGES), sizes, fc.nat(2), (locale, units, decimals) => {
    const value = units / 10 ** decimals;
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    expect(numberIn(locale, value, decimals)).toBe(value.toLocaleString(locale, digits));
    expect(numberIn(locale, value)).toBe(value.toLocaleString(locale));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a Russian noun takes the form that Intl chooses', () => {
  const rules = new Intl.PluralRules('ru');
  for (let count = -25; count <= 1125; count += 0.5) {
    const form = counted(count, 'one', 'few', 'many').split(' ')[1];
    expect(form, String(count)).toBe(rules.select(count).replace('other', 'many'));
  }
});

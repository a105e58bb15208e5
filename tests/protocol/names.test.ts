import { expect, test } from 'vitest';
import {
  CODE_LETTERS,
  invitationIn,
  isNickname,
  nicknameKey,
  normalizeCode,
  normalizeNickname,
} from '../../src/protocol/names';

test.each(['Ann', 'Сапёр Вася', 'Їжак_7', 'Zoë-Ann.2', 'sixteen letters.'])('"%s" is a nickname', (name) => {
  expect(isNickname(normalizeNickname(name))).toBe(true);
});

test.each([
  '',
  'ab',
  'seventeen letters',
  '<img>',
  'a"b',
  '...',
  'a\u202eb c',
  'a\u200bbc',
  'ab\u0488',
  'ab\0',
  'αβγ',
  'ab💣',
])('%j is not', (name) => {
  expect(isNickname(normalizeNickname(name))).toBe(false);
});

test('names that look alike fold alike, and others do not', () => {
  expect(new Set(['Tom Cox', 'TOM  COX', 'Том Сох', 'Ｔom Cox'].map(nicknameKey)).size).toBe(1);
  expect(nicknameKey('Маша')).not.toBe(nicknameKey('Миша'));
});

test('a code is read as it was meant', () => {
  expect(normalizeCode(CODE_LETTERS.toLowerCase())).toBe(CODE_LETTERS);
  for (const typed of ['AB2KMX', ' ab2-kmx ', 'АВ2 КМХ', 'https://mines.example/#join=AB2KMX&lang=ru']) {
    expect(invitationIn(typed)).toBe('AB2KMX');
  }
});

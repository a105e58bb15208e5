import { randomInt } from 'node:crypto';
import { CODE_LETTERS } from '../protocol/names';

export const randomCode = (length: number): string =>
  Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

import type { Field } from '../core/levels';
import { classic } from './classic';
import type { Mode } from './mode';

const STEP = 2;
const MAX_ROWS = 60;
const MAX_COLUMNS = 40;
const MAX_MINE_PERCENT = 28;

function grow(field: Field): Field {
  const widen = (side: number, limit: number) => Math.max(side, Math.min(side + STEP, limit));
  const height = widen(field.height, MAX_ROWS);
  const width = height === field.height ? widen(field.width, MAX_COLUMNS) : field.width;
  const more = field.mineCount + Math.ceil(field.mineCount / 10);
  const most = Math.floor((width * height * MAX_MINE_PERCENT) / 100);
  // A custom field may begin denser than the cap; it keeps its mines.
  return { width, height, mineCount: Math.max(field.mineCount, Math.min(more, most)) };
}

export const builder: Mode<'layers'> = {
  ...classic,
  icon: 'layers',
  grows: true,
  fieldAfter: (first, results) => (results.every(({ won }) => won) ? results.reduce(grow, first) : null),
};

import type { Layout } from '../core/layout';
import type { Island } from './logged-game';

export function layoutOfIsland({ width, height, mines }: Island): Layout {
  const isMined = (cell: number) => (Number.parseInt(mines[cell >> 2] ?? '0', 16) >> (cell & 3)) & 1;
  return { width, height, mines: Array.from({ length: width * height }, (_, cell) => cell).filter(isMined) };
}

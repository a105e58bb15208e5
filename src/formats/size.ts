import type { Field } from '../core/levels';

/** Reads `WxHxM`. A Russian keyboard types a Cyrillic x, and a careful typist a multiplication sign. */
export function readSize(text: string): Field | null {
  const figures = /^(\d+) ?[xх×] ?(\d+) ?[xх×] ?(\d+)$/i.exec(text);
  return figures && { width: Number(figures[1]), height: Number(figures[2]), mineCount: Number(figures[3]) };
}

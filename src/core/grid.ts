/** A cell is its index, `y * width + x`. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

export const cellAt = (size: Size, x: number, y: number): number => y * size.width + x;
export const columnOf = (size: Size, cell: number): number => cell % size.width;
export const rowOf = (size: Size, cell: number): number => Math.floor(cell / size.width);
export const areaOf = (size: Size): number => size.width * size.height;

/** `Array.from` takes ten times as long. */
export function allCells(size: Size): number[] {
  const cells: number[] = [];
  for (let cell = 0, area = areaOf(size); cell < area; cell++) cells.push(cell);
  return cells;
}

export function contains(size: Size, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size.width && y < size.height;
}

export function neighbours(size: Size, cell: number): number[] {
  const x = columnOf(size, cell);
  const y = rowOf(size, cell);
  const found: number[] = [];
  for (let row = Math.max(0, y - 1); row <= Math.min(size.height - 1, y + 1); row++) {
    for (let column = Math.max(0, x - 1); column <= Math.min(size.width - 1, x + 1); column++) {
      if (column !== x || row !== y) found.push(cellAt(size, column, row));
    }
  }
  return found;
}

let lastTable: (Size & { lists: (readonly number[] | undefined)[] }) | null = null;

/** The same for passes over a whole field: each list is made once, for as long as fields keep their size. */
export function sharedNeighbours(size: Size, cell: number): readonly number[] {
  const { width, height } = size;
  if (lastTable?.width !== width || lastTable.height !== height)
    lastTable = { width, height, lists: Array.from({ length: width * height }) };
  return (lastTable.lists[cell] ??= neighbours(lastTable, cell));
}

export function distanceSquared(size: Size, a: number, b: number): number {
  return (columnOf(size, a) - columnOf(size, b)) ** 2 + (rowOf(size, a) - rowOf(size, b)) ** 2;
}

import type { Cells } from './cells';
import type { Layer } from './layer';

/** What an instance of each layer of cells starts with. shaders/lib/cell.glsl declares the same. */
export const CELL_ATTRIBUTES = ['aCell', 'aLamps'];

/** `extra` is the layer's own. */
export function putCell(layer: Layer, cells: Cells, x: number, y: number, extra: number): Layer {
  return layer
    .put(x, y, Number(x >= 0 && y >= 0 && cells.isSeen(x, y)), extra)
    .put(cells.lampAt(x, y), cells.lampAt(x + 1, y), cells.lampAt(x, y + 1), cells.lampAt(x + 1, y + 1));
}

import { columnOf, rowOf } from '../../../core/grid';
import { Tile, type View } from '../../../core/view';

/** A won field as a flat drawing: ponds for its openings, trees for its mines. It needs no WebGL. */
export function Sketch({ view }: { view: View }) {
  const { width, height, tiles } = view;
  const span = width + height;
  const at = (x: number, y: number) => `${x - y + height},${0.58 * (x + y)}`;
  const cells = (wanted: number, draw: (x: number, y: number) => string) =>
    [...tiles]
      .map((tile, cell) => (tile === wanted ? draw(columnOf(view, cell), rowOf(view, cell)) : ''))
      .join('');
  const front = `M${at(0, height)} ${at(width, height)} ${at(width, 0)}`;
  return (
    <svg viewBox={`${-0.06 * span} ${-0.08 * span} ${1.12 * span} ${0.84 * span}`} aria-hidden="true">
      <path
        class="earth"
        d={`${front}v${span / 20}l${-height},${0.58 * height} ${-width},${-0.58 * width}z`}
      />
      <path class="land" d={`${front} ${at(0, 0)}z`} />
      <path class="water" d={cells(0, (x, y) => `M${at(x + 0.2, y + 0.2)}l.6,.35-.6,.35-.6-.35z`)} />
      <path class="trees" d={cells(Tile.flag, (x, y) => `M${at(x + 0.6, y + 0.6)}h.5l-.5-1.5-.5,1.5z`)} />
    </svg>
  );
}

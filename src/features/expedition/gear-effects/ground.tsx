import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/clamp';
import type { Mapping } from '../../../core/surface';
import type { Point } from '../../../input/point';
import { useShell } from '../../../shell/shell';
import { tileWidthOf } from '../../../shell/wayfinding/geometry';

/** The font size of `.gear-ground`, where 1em is a cell. */
const CELL_PX = 40;
/** A picture is narrower than a tile, but can be made out on a fitted field. */
const PICTURE_PX = [38, 72] as const;

function layOver({ style }: HTMLElement, mapping: Mapping): void {
  const { x, y, xx, xy, yx, yy } = mapping;
  const tileWidth = tileWidthOf(mapping);
  const size = clamp(0.7 * tileWidth, ...PICTURE_PX);
  const inverse = [yy, -xy, -yx, xx].map((part) => (part * size) / (xx * yy - yx * xy));
  style.transform = `matrix(${[xx, xy, yx, yy].map((part) => part / CELL_PX).join()},${x},${y})`;
  style.setProperty('--upright', `matrix(${inverse.join()},0,0)`);
  style.setProperty('--tile', String(Math.min(1, tileWidth / size)));
}

/** A plane that lies on the field and follows the camera, whatever shows the field. */
export function Ground({ children }: { children: ComponentChildren }) {
  const { wayfinder, picture } = useShell();
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => wayfinder.moves.subscribe(() => ref.current && layOver(ref.current, picture.camera.mapping())),
    [],
  );
  return (
    <div class="gear-effects" aria-hidden="true">
      <div class="gear-ground" ref={ref}>
        {children}
      </div>
    </div>
  );
}

/** The style that puts something on the middle of a cell, by its column and row. */
export const onCell = ({ x, y }: Point) => ({ transform: `translate(${x + 0.5}em,${y + 0.5}em)` });

import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../core/clamp';
import { columnOf, rowOf } from '../../../core/grid';
import { isNumber, Tile, type View } from '../../../core/view';
import type { Point } from '../../../input/point';

/** A picture is read back from the graphics card, so a fast rival's moves share one. */
const REPAINT_MS = { least: 200, most: 1500 };
/** Where that is slow it is done more rarely, and takes no more than this share of the time. */
const PAINT_SHARE = 0.05;
const MAX_PIXELS = 900;
const FLAT_COLORS = { closed: '#5f9c3c', open: '#ead9b0', flag: '#e23a2e' };

/** Where the cells of a painted field lie, in the canvas's pixels. */
export interface PaintedField {
  locate(cell: number): Point;
}

export type RivalCursor = ReadonlySignal<number | null>;

interface RivalFieldProps {
  view: View;
  paint: (view: View, pen: CanvasRenderingContext2D) => Promise<PaintedField>;
  /** Whatever else the picture depends on. */
  inputs: unknown[];
  cursor?: RivalCursor;
}

/** The meters beside it say the same in words. */
export function RivalField({ view, paint, inputs, cursor }: RivalFieldProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const pointer = useRef<HTMLElement>(null);
  const nextPaintAt = useRef(0);
  const [size, setSize] = useState<DOMRectReadOnly>();
  const [painted, setPainted] = useState<PaintedField>();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    const pen = ref.current?.getContext('2d');
    if (!pen || !size || size.width < 1 || size.height < 1) return;
    const repaint = () => {
      const ratio = Math.min(Math.max(2, devicePixelRatio), MAX_PIXELS / size.width);
      pen.canvas.width = Math.round(size.width * ratio);
      pen.canvas.height = Math.round(size.height * ratio);
      const began = performance.now();
      nextPaintAt.current = began + REPAINT_MS.least;
      void paint(view, pen).then((field) => {
        nextPaintAt.current =
          began + clamp((performance.now() - began) / PAINT_SHARE, REPAINT_MS.least, REPAINT_MS.most);
        setPainted(field);
      });
    };
    const timer = setTimeout(repaint, nextPaintAt.current - performance.now());
    return () => clearTimeout(timer);
  }, [view, size, paint, ...inputs]);

  // The cursor travels by a style's transition, so that the field is not painted for it.
  useEffect(
    () =>
      cursor?.subscribe((cell) => {
        const [canvas, style] = [ref.current, pointer.current?.style];
        if (!canvas || !style || !painted) return;
        style.opacity = cell === null ? '0' : '1';
        const { x, y } = painted.locate(cell ?? (view.tiles.length + view.width) >> 1);
        const scale = canvas.offsetWidth / canvas.width;
        style.transform = `translate(${canvas.offsetLeft + x * scale}px,${canvas.offsetTop + y * scale}px)`;
      }),
    [cursor, painted, view, size],
  );

  return (
    <>
      <canvas class="rival-field" ref={ref} aria-hidden="true" />
      {cursor && <i class="rival-cursor" ref={pointer} />}
    </>
  );
}

/** Where there is no WebGL: a square for each cell. */
export function paintFlat(view: View, pen: CanvasRenderingContext2D): PaintedField {
  const { closed, open, flag } = FLAT_COLORS;
  const { width, height } = pen.canvas;
  const side = Math.min(width / view.width, height / view.height);
  const locate = (cell: number) => ({
    x: width / 2 + (columnOf(view, cell) + 0.5 - view.width / 2) * side,
    y: height / 2 + (rowOf(view, cell) + 0.5 - view.height / 2) * side,
  });
  view.tiles.forEach((tile, cell) => {
    const covered = tile === Tile.closed || tile === Tile.question ? closed : flag;
    const { x, y } = locate(cell);
    pen.fillStyle = isNumber(tile) ? open : covered;
    pen.fillRect(x - side / 2, y - side / 2, side * 0.92, side * 0.92);
  });
  return { locate };
}

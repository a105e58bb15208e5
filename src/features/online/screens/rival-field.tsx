import { useEffect, useRef, useState } from 'preact/hooks';
import { columnOf, rowOf } from '../../../core/grid';
import { isNumber, Tile, type View } from '../../../core/view';

/** A picture is read back from the graphics card, so a fast rival's moves share one. */
const REPAINT_MS = 200;
const MAX_PIXELS = 900;
const FLAT_COLORS = { closed: '#5f9c3c', open: '#ead9b0', flag: '#e23a2e' };

interface RivalFieldProps {
  view: View;
  paint: (view: View, pen: CanvasRenderingContext2D) => Promise<void>;
  /** Whatever else the picture depends on. */
  inputs: unknown[];
}

/** The meters beside it say the same in words. */
export function RivalField({ view, paint, inputs }: RivalFieldProps) {
  const ref = useRef<HTMLCanvasElement>(null);
  const paintedAt = useRef(-REPAINT_MS);
  const [size, setSize] = useState<DOMRectReadOnly>();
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
      void paint(view, pen);
      paintedAt.current = performance.now();
    };
    const timer = setTimeout(repaint, paintedAt.current + REPAINT_MS - performance.now());
    return () => clearTimeout(timer);
  }, [view, size, paint, ...inputs]);

  return <canvas class="rival-field" ref={ref} aria-hidden="true" />;
}

/** Where there is no WebGL: a square for each cell. */
export function paintFlat(view: View, pen: CanvasRenderingContext2D): void {
  const { closed, open, flag } = FLAT_COLORS;
  const { width, height } = pen.canvas;
  const side = Math.min(width / view.width, height / view.height);
  const [left, top] = [(width - side * view.width) / 2, (height - side * view.height) / 2];
  view.tiles.forEach((tile, cell) => {
    const covered = tile === Tile.closed || tile === Tile.question ? closed : flag;
    pen.fillStyle = isNumber(tile) ? open : covered;
    pen.fillRect(
      left + columnOf(view, cell) * side,
      top + rowOf(view, cell) * side,
      side * 0.92,
      side * 0.92,
    );
  });
}

import { computed, effect, untracked, useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../core/clamp';
import { cellAt } from '../../core/grid';
import type { Mapping } from '../../core/surface';
import { distance, type Point, pointOf } from '../../input/point';
import { insets } from '../../ui/insets';
import { useShell } from '../shell';
import { nearestTo, placeOf, toField, toScreen } from './geometry';
import { layOutMinimap, type MinimapLayout, paintMinimap } from './paint-minimap';

/** A tap this near to work is meant for it: a fingertip covers several cells of the minimap. */
const SNAP_PX = 10;
const DRAG_PX = 5;

/** The whole field in a corner, while it runs off the screen. A tap or a drag on it moves the camera. */
export function Minimap() {
  const { wayfinder, picture } = useShell();
  const isDragged = useSignal(false);
  const isNeeded = wayfinder.overflows.value || isDragged.value;
  const isShown = useComputed(() => !['paused', 'won'].includes(picture.view.value.phase)).value;
  return isNeeded && isShown ? <ShownMinimap onDrag={(isOn) => (isDragged.value = isOn)} /> : null;
}

function ShownMinimap({ onDrag }: { onDrag: (isOn: boolean) => void }) {
  const { wayfinder, picture, followUps } = useShell();
  const { camera, view } = picture;
  const box = useRef<HTMLDivElement>(null);
  const layout = useRef<MinimapLayout>(null);
  const press = useRef<(Point & { isDrag: boolean }) | null>(null);

  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const [canvas, diamond] = element.children as unknown as [HTMLCanvasElement, HTMLElement];
    const frame = diamond.firstChild as HTMLElement;
    // Neither a pan nor a zoom changes these, so they only move the frame.
    const shape = (measure: (mapping: Mapping) => number) =>
      computed(() => measure(wayfinder.mapping.value ?? camera.mapping()));
    const slope = shape(({ xx, xy }) => Number((xy / xx).toFixed(4)));
    const screenSide = shape(() => Math.min(innerWidth, innerHeight));
    const [columns, rows] = [computed(() => view.value.width), computed(() => view.value.height)];
    const laidOut = computed(() =>
      layOutMinimap(slope.value, { width: columns.value, height: rows.value }, screenSide.value),
    );
    const stopShaping = effect(() => {
      const { width, height, outline } = (layout.current = laidOut.value);
      diamond.style.clipPath = `polygon(${outline.map(({ x, y }) => `${x}px ${y}px`).join()})`;
      Object.assign(element.style, { width: `${width}px`, height: `${height}px` });
    });
    const stopPainting = effect(() => {
      const [shown, shaped] = [view.value, laidOut.value];
      // A view that has been replaced meanwhile leaves the painting to the next.
      const paint = () => shown === view.peek() && paintMinimap(canvas, shaped, shown, wayfinder.work.peek());
      untracked(() => followUps.add(paint));
    });
    const stopFraming = effect(() => {
      const mapping = wayfinder.mapping.value;
      if (mapping) placeFrame(frame, mapping, laidOut.value.mapping);
    });
    wayfinder.minimap = () => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return { left, top, right, bottom };
    };
    return () => {
      stopShaping();
      stopPainting();
      stopFraming();
      wayfinder.minimap = () => null;
      onDrag(false);
    };
  }, []);

  function pointIn(event: MouseEvent): { point: Point; mapping: Mapping } {
    const { left, top } = (box.current as HTMLElement).getBoundingClientRect();
    const { mapping } = layout.current as MinimapLayout;
    return { point: { x: event.clientX - left, y: event.clientY - top }, mapping };
  }

  function down(event: PointerEvent): void {
    press.current = event.isPrimary && event.button === 0 ? { ...pointOf(event), isDrag: false } : null;
    if (event.isTrusted) box.current?.setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent): void {
    const from = press.current;
    if (!from || !event.isPrimary || event.buttons === 0) return;
    from.isDrag ||= distance(from, pointOf(event)) > DRAG_PX;
    if (!from.isDrag) return;
    onDrag(true);
    const { point, mapping } = pointIn(event);
    camera.restore({ ...camera.save(), ...toField(mapping, point), fitted: false });
  }

  /** On the click, which the page's guard against stray taps has let through. */
  function tap(event: MouseEvent): void {
    if (press.current?.isDrag) return;
    const size = view.peek();
    const { point, mapping } = pointIn(event);
    const spots = wayfinder.nextWork.peek().map((cell) => ({ cell, ...placeOf(mapping, size, cell) }));
    const work = nearestTo(point, spots);
    const { x, y } = toField(mapping, point);
    const under = cellAt(
      size,
      clamp(Math.floor(x), 0, size.width - 1),
      clamp(Math.floor(y), 0, size.height - 1),
    );
    camera.zoomTo(work && distance(work, point) <= SNAP_PX ? work.cell : under, camera.save().tileWidth);
  }

  return (
    // Keys and screen readers have the cue and the cursor instead.
    <div
      class="minimap"
      style={{ '--hud-top': `${insets.value.top}px`, '--hud-right': `${insets.value.right}px` }}
      aria-hidden="true"
      data-repeats
      ref={box}
      onPointerDown={down}
      onPointerMove={drag}
      onLostPointerCapture={() => onDrag(false)}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onClick={tap}
    >
      <canvas />
      <div>
        <div />
      </div>
    </div>
  );
}

/** Lays the frame over the part of the minimap that is on the screen. */
function placeFrame({ style }: HTMLElement, camera: Mapping, minimap: Mapping): void {
  const { x, y } = toScreen(minimap, toField(camera, { x: 0, y: 0 }));
  const scale = minimap.xx / camera.xx;
  // Read before any style is written, or a phone would lay the page out for each.
  const [width, height] = [Math.round(innerWidth * scale), Math.round(innerHeight * scale)];
  style.transform = `translate(${x}px, ${y}px)`;
  style.width = `${width}px`;
  style.height = `${height}px`;
}

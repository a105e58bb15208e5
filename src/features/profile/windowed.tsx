import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { clamp } from '../../core/clamp';

/** Where the player is in a list. It outlives the list, which is drawn anew after a replay. */
export interface ListPlace {
  scrollTop: number;
  /** The item that keys move from. */
  current: number;
  /** Set as an item is opened, so that it has the focus on the way back. */
  wantsFocus: boolean;
}

export const startOfList = (): ListPlace => ({ scrollTop: 0, current: 0, wantsFocus: false });

interface WindowedProps<Item> {
  items: readonly Item[];
  label: string;
  kind: string;
  place: ListPlace;
  /** From the list's width and the size of text, all in pixels. */
  layout: (width: number, rem: number) => { columns: number; rowHeight: number };
  onOpen: (item: Item) => void;
  children: (item: Item, index: number) => ComponentChildren;
}

/** Drawn beyond each edge, so that a fling shows no gap. */
const SPARE_PX = 240;
/** Rows come and go in batches this tall: small ones keep each task short. */
const STEP_PX = 96;
/** A list of no more items is drawn whole. */
const MOST_WHOLE = 10;

/** Drawn once, since scrolling changes nothing in the items that stay. */
function Contents<Item>({
  item,
  index,
  draw,
}: {
  item: Item;
  index: number;
  draw: WindowedProps<Item>['children'];
}) {
  return useMemo(() => <>{draw(item, index)}</>, [item, index]);
}

/** A list of buttons that scrolls with its screen, and of which only those in sight exist. It is one tab stop. */
export function Windowed<Item extends { id: string }>(props: WindowedProps<Item>) {
  const { items, label, kind, place, layout, onOpen, children } = props;
  const ref = useRef<HTMLUListElement>(null);
  const [shape, setShape] = useState({ columns: 1, rowHeight: 0, height: 0 });
  const [firstRow, setFirstRow] = useState(0);
  const [, redraw] = useState(0);
  const { columns, rowHeight, height } = shape;
  const scroller = () => ref.current?.closest('.screen-body') as HTMLElement;
  const isPlaced = rowHeight > 0;

  useLayoutEffect(() => {
    const list = ref.current as HTMLElement;
    const measure = () =>
      setShape({
        ...layout(list.clientWidth, parseFloat(getComputedStyle(document.body).fontSize)),
        height: scroller().clientHeight,
      });
    const observer = new ResizeObserver(measure);
    for (const element of [list, scroller()]) observer.observe(element);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!isPlaced) return;
    const body = scroller();
    function follow(): void {
      place.scrollTop = body.scrollTop;
      const above = body.scrollTop - (ref.current?.offsetTop ?? 0) - SPARE_PX;
      setFirstRow(Math.floor((Math.floor(above / STEP_PX) * STEP_PX) / rowHeight));
    }
    body.scrollTop = place.scrollTop;
    follow();
    body.addEventListener('scroll', follow, { passive: true });
    return () => body.removeEventListener('scroll', follow);
  }, [place, rowHeight]);

  useLayoutEffect(() => {
    if (!isPlaced || !place.wantsFocus) return;
    place.wantsFocus = false;
    const button = ref.current?.querySelector<HTMLElement>('[tabindex="0"]');
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: 'nearest' });
  });

  const current = clamp(place.current, 0, items.length - 1);
  const rowsShown = isPlaced ? Math.ceil((height + 2 * SPARE_PX + STEP_PX) / rowHeight) + 1 : 0;

  function onKeyDown(event: KeyboardEvent): void {
    const page = columns * Math.max(1, Math.floor(height / rowHeight) - 1);
    const steps: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      PageUp: -page,
      PageDown: page,
      Home: -Infinity,
      End: Infinity,
    };
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    place.current = clamp(current + step, 0, items.length - 1);
    place.wantsFocus = true;
    redraw((count) => count + 1);
  }

  const [first, count] =
    items.length > MOST_WHOLE ? [firstRow * columns, rowsShown * columns] : [0, items.length];
  const inSight = Array.from({ length: count }, (_, step) => first + step);
  // The current item stays, wherever it is, or the focus would be lost with it.
  const indexes = isPlaced ? [...new Set([...inSight, current])].sort((a, b) => a - b) : [];

  return (
    <ul
      ref={ref}
      class={`windowed ${kind}`}
      aria-label={label}
      style={{ height: `${Math.ceil(items.length / columns) * rowHeight}px` }}
      onKeyDown={onKeyDown}
    >
      {indexes.map((index) => {
        const item = items[index];
        const box = {
          top: `${Math.floor(index / columns) * rowHeight}px`,
          left: `${(100 * (index % columns)) / columns}%`,
          width: `${100 / columns}%`,
          height: `${rowHeight}px`,
        };
        return (
          item && (
            <li key={item.id} style={box} aria-posinset={index + 1} aria-setsize={items.length}>
              <button
                type="button"
                tabIndex={index === current ? 0 : -1}
                onClick={() => {
                  place.current = index;
                  onOpen(item);
                }}
              >
                <Contents item={item} index={index} draw={children} />
              </button>
            </li>
          )
        );
      })}
    </ul>
  );
}

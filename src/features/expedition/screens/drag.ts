/** A press that moves further than this is a drag. */
const SLACK_PX = 6;
/** Near the top or bottom of the list, a drag scrolls it. */
const EDGE_PX = 40;
const SCROLL_PX_PER_MS = 0.5;

interface Drag {
  onStart: () => void;
  /** The element under the pointer, as it moves. */
  onOver: (element: Element | null) => void;
  onDrop: (element: Element | null) => void;
}

/** Follows a press on a card, carrying a copy of its icon. A finger drags only by the icon, and scrolls by the rest. */
export function watchDrag(press: PointerEvent, { onStart, onOver, onDrop }: Drag): void {
  const card = press.currentTarget as HTMLElement;
  const isOnIcon = (press.target as Element).closest('.icon-tile') !== null;
  const list = card.closest('.screen-body');
  if (!list || press.button !== 0 || (press.pointerType === 'touch' && !isOnIcon)) return;
  const ending = new AbortController();
  const dragImage = card.querySelector('.icon-tile')?.cloneNode(true) as HTMLElement;
  let { clientX: x, clientY: y } = press;
  const under = () => document.elementFromPoint(x, y);

  function scroll(last: number): void {
    requestAnimationFrame((now) => {
      if (!list || ending.signal.aborted) return;
      const { top, bottom } = list.getBoundingClientRect();
      const way = Number(y > bottom - EDGE_PX) - Number(y < top + EDGE_PX);
      list.scrollBy(0, way * SCROLL_PX_PER_MS * Math.max(0, now - last));
      if (way !== 0) onOver(under());
      scroll(now);
    });
  }

  function move(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    if (!dragImage.isConnected) {
      if (Math.hypot(x - press.clientX, y - press.clientY) < SLACK_PX) return;
      dragImage.classList.add('drag-image');
      list?.after(dragImage);
      onStart();
      scroll(performance.now());
    }
    dragImage.style.transform = `translate(${x}px, ${y}px)`;
    onOver(under());
  }

  function end(event: PointerEvent): void {
    if (event.pointerId !== press.pointerId) return;
    ending.abort();
    if (!dragImage.isConnected) return;
    dragImage.remove();
    // The release would also be a click. A key's click may come before the timer, and must pass.
    const swallow = (click: MouseEvent) => click.detail > 0 && click.stopPropagation();
    addEventListener('click', swallow, true);
    setTimeout(() => removeEventListener('click', swallow, true));
    if (event.type === 'pointerup') onDrop(under());
  }

  const { signal } = ending;
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', end, { signal });
  addEventListener('pointercancel', end, { signal });
}

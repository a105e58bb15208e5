import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** About the time that a finger takes to land once it is on its way. */
const DEAD_MS = 400;

/** Call it as a card goes: for a moment, a tap that was meant for the card does not reach the field. */
export function blockTapsBriefly(card: HTMLElement): void {
  const { left, top, width, height } = card.getBoundingClientRect();
  const area = document.createElement('div');
  area.style.cssText = `position:fixed;left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  document.getElementById('field')?.after(area);
  setTimeout(() => area.remove(), DEAD_MS);
}

/** A card that goes away by itself. A tap that just misses it must not reach the field. */
export function TimedCard({ kind = '', children }: { kind?: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const card = ref.current;
    return card ? () => blockTapsBriefly(card) : undefined;
  }, []);
  return (
    <div class={`panel card ${kind}`} ref={ref}>
      {children}
    </div>
  );
}

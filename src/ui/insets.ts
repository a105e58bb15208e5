import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Insets } from '../core/surface';

/** How much of each edge the HUD covers, so that the camera can keep the field clear of it. */
export const insets = signal<Insets>({ top: 0, right: 0, bottom: 0, left: 0 });

/** A panel's rounded corners leave this much of its box clear, in CSS pixels. */
const CORNER = 6;

const elements = new Set<HTMLElement>();

export function measureInsets(): void {
  const next: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
  for (const element of elements) {
    // Offsets ignore the transforms of an entrance.
    const { offsetTop, offsetLeft, offsetWidth, offsetHeight } = element;
    const depths = {
      top: offsetTop + offsetHeight,
      left: offsetLeft + offsetWidth,
      right: innerWidth - offsetLeft,
      bottom: innerHeight - offsetTop,
    };
    const style = getComputedStyle(element);
    const edge = style.getPropertyValue('--edge').trim() as keyof typeof depths;
    if (offsetWidth === 0 || !(edge in depths)) continue;
    next[edge] = Math.max(next[edge], depths[edge]);
    if (element.matches('.result') && style.opacity === '1' && element.getAnimations().length === 0) {
      // A panel may be put in its place by a transform, so this must be its box as it is drawn.
      const { left, top, right, bottom } = element.getBoundingClientRect();
      next.hidden = [left + CORNER, top + CORNER, right - CORNER, bottom - CORNER];
    }
  }
  if (JSON.stringify(next) !== JSON.stringify(insets.peek())) insets.value = next;
}

/** Marks a fixed element as covering the edge that its `--edge` style names. */
export function useInset<Element extends HTMLElement>(): RefObject<Element | null> {
  const ref = useRef<Element>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    elements.add(element);
    const observer = new ResizeObserver(measureInsets);
    observer.observe(element);
    element.addEventListener('animationend', measureInsets);
    measureInsets();
    return () => {
      elements.delete(element);
      observer.disconnect();
      measureInsets();
    };
  }, []);
  return ref;
}

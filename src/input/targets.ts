import type { Point } from './point';
import type { PressTarget } from './tap-guard';

const DIRECTIONS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** Controls inside an element with `data-repeats` take fast taps, as toggles and pagers must. */
export function targetOf(element: Element): PressTarget {
  const group = element.closest('[data-repeats]');
  const button = group ? null : element.closest('button, a');
  if (button)
    return {
      element: button,
      label: button.getAttribute('aria-label') ?? button.textContent,
      kind: 'button',
    };
  const control = group ?? element.closest('label');
  if (control) return { element: control, label: '', kind: 'other' };
  const nearby = [...document.querySelectorAll('[data-repeats], button, a, label, input')];
  return { element, label: '', kind: 'other', nearby };
}

/** Whether anything lies over the field within `margin` of a point. A press there was meant for that. */
export function isBesideControl(field: Element, { x, y }: Point, margin: number): boolean {
  return DIRECTIONS.some((step) => {
    const found = document.elementFromPoint(x + step.x * margin, y + step.y * margin);
    return found !== null && found !== field;
  });
}

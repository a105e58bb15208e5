import type { Controls } from './controls';
import { Mouse } from './mouse';
import { pointOf } from './point';
import { type PressTarget, TapGuard } from './tap-guard';
import { isBesideControl, targetOf } from './targets';
import { Touch } from './touch';

/** The dead margin around everything that lies over the field. */
const MARGIN_PX = { touch: 12, mouse: 5 };

const isMouse = (event: PointerEvent) => event.pointerType === 'mouse';

/**
 * Listens to mouse, pen and fingers on the whole page; `field` is the element that covers the field.
 * Returns what to call when the field is replaced or covered: it ends any gesture.
 */
export function attachPointer(field: HTMLElement, controls: Controls): () => void {
  const mouse = new Mouse(controls, field);
  const touch = new Touch(controls);
  const guard = new TapGuard(() => controls.shownAt());
  let fieldsShown = 0;
  let isMouseInUse = false;

  function targetAt({ target }: Event): PressTarget {
    if (target !== field) return targetOf(target as Element);
    return { element: field, label: `${fieldsShown} ${controls.view().phase === 'paused'}`, kind: 'field' };
  }

  const mayAct = (event: MouseEvent, margin: number) =>
    event.target === field && !guard.isStray && !isBesideControl(field, pointOf(event), margin);

  const onPage = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => window.addEventListener(name, listener, { capture: true, passive: false });

  onPage('pointerdown', (event) => {
    isMouseInUse = isMouse(event);
    if (isMouseInUse) return;
    if (touch.isFirstFinger(event)) guard.down(pointOf(event), event.timeStamp, targetAt(event));
    else guard.reject();
    touch.down(event, event.target === field, mayAct(event, MARGIN_PX.touch));
  });
  onPage('pointermove', (event) => isMouse(event) || touch.move(event));
  onPage('pointerup', (event) => {
    guard.up(pointOf(event), event.timeStamp);
    if (!isMouse(event)) touch.up(event);
  });
  onPage('pointercancel', (event) => (isMouse(event) ? interrupt() : touch.cancel(event)));

  // Only this event counts a mouse's clicks. A browser also sends it after a tap.
  onPage('mousedown', (event) => {
    if (isMouseInUse) guard.down(pointOf(event), event.timeStamp, targetAt(event), event.detail);
    if (isMouseInUse && !mayAct(event, MARGIN_PX.mouse)) mouse.ignoreClick();
    if (guard.isStray) event.preventDefault();
  });
  // A slider moves as the finger lands, before any click.
  onPage('touchstart', (event) => {
    if (guard.isStray && event.cancelable && (event.target as Element).matches('input'))
      event.preventDefault();
  });
  onPage('click', (event) => {
    if (event.detail === 0 || guard.allowsClick(event.timeStamp, targetAt(event))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });

  for (const name of ['pointerdown', 'pointermove', 'pointerup'] as const) {
    field.addEventListener(name, (event) => {
      if (name === 'pointerdown' && event.isTrusted) field.setPointerCapture(event.pointerId);
      if (isMouse(event)) mouse.handle(event);
    });
  }
  field.addEventListener('pointerleave', (event) => {
    if (isMouse(event)) controls.setFocus({ cell: null, pressed: [] });
  });
  field.addEventListener('wheel', (event) => mouse.wheel(event), { passive: true });

  // Menus, callouts, autoscroll, page zoom, and the click that would land on whatever a tap has opened.
  for (const name of ['contextmenu', 'mousedown', 'wheel', 'touchend', 'gesturestart']) {
    field.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }

  function interrupt(): void {
    mouse.cancel();
    touch.interrupt();
    controls.setFocus({ cell: controls.cursor(), pressed: [] });
  }
  document.addEventListener('visibilitychange', interrupt);
  for (const name of ['blur', 'resize', 'orientationchange']) window.addEventListener(name, interrupt);
  return () => {
    fieldsShown++;
    interrupt();
  };
}

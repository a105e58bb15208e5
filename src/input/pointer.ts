import type { Controls } from './controls';
import { Mouse } from './mouse';
import { Touch } from './touch';

/** Listens to mouse, pen and fingers on the element that covers the field. Returns a way to end any gesture. */
export function attachPointer(element: HTMLElement, controls: Controls): () => void {
  const mouse = new Mouse(controls, element);
  const touch = new Touch(controls);
  const isMouse = (event: PointerEvent) => event.pointerType === 'mouse';

  element.addEventListener('pointerdown', (event) => {
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    if (isMouse(event)) mouse.handle(event);
    else touch.down(event);
  });
  element.addEventListener('pointermove', (event) =>
    isMouse(event) ? mouse.handle(event) : touch.move(event),
  );
  element.addEventListener('pointerup', (event) => (isMouse(event) ? mouse.handle(event) : touch.up(event)));
  element.addEventListener('pointerleave', (event) => {
    if (isMouse(event)) controls.setFocus({ cell: null, pressed: [] });
  });
  element.addEventListener('wheel', (event) => mouse.wheel(event), { passive: true });

  // Menus, callouts, autoscroll, page zoom, and the click that would land on whatever a tap has opened.
  for (const name of ['contextmenu', 'mousedown', 'wheel', 'touchend', 'gesturestart']) {
    element.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }

  const cancel = () => {
    mouse.cancel();
    touch.cancel();
    controls.setFocus({ cell: controls.cursor(), pressed: [] });
  };
  element.addEventListener('pointercancel', cancel);
  document.addEventListener('visibilitychange', cancel);
  for (const name of ['blur', 'resize', 'orientationchange']) window.addEventListener(name, cancel);
  return cancel;
}

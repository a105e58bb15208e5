import type { Camera } from '../../core/surface';

/** One camera for the whole app, which passes each call on to whichever is current. */
export const relayCamera = (current: () => Camera): Camera => ({
  pick: (x, y) => current().pick(x, y),
  locate: (cell) => current().locate(cell),
  mapping: () => current().mapping(),
  closeTile: () => current().closeTile(),
  onMove: (listener) => current().onMove(listener),
  panBy: (dx, dy) => current().panBy(dx, dy),
  fling: (vx, vy) => current().fling(vx, vy),
  zoomBy: (factor, x, y) => current().zoomBy(factor, x, y),
  zoomTo: (cell, tileWidth) => current().zoomTo(cell, tileWidth),
  reveal: (cell) => current().reveal(cell),
  fit: () => current().fit(),
  stop: () => current().stop(),
  setInsets: (insets) => current().setInsets(insets),
  save: () => current().save(),
  restore: (state) => current().restore(state),
});

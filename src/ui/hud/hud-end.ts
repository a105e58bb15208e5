/**
 * Tells an element's styles, as `--hud-end`, where the HUD ends. Chips wrap past the HUD's own box and messages come
 * and go, so no style can know that. Returns a function that stops.
 */
export function keepUnderHud(element: HTMLElement): () => void {
  function place(): void {
    const above = document.querySelectorAll('.top-bar, .chip, .players, #ui > .messages .card');
    const ends = Array.from(above, (part) => part.getBoundingClientRect().bottom);
    element.style.setProperty('--hud-end', `${Math.max(0, ...ends)}px`);
  }
  const changes = new MutationObserver(place);
  changes.observe(element.parentNode as Node, { childList: true, subtree: true });
  // The text's size can change with no change of the window's.
  const sizes = new ResizeObserver(place);
  for (const chip of document.querySelectorAll('.chip')) sizes.observe(chip);
  addEventListener('resize', place);
  place();
  return () => {
    changes.disconnect();
    sizes.disconnect();
    removeEventListener('resize', place);
  };
}

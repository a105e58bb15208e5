import { measureInsets } from './insets';

/** For each class of the interface's root, the part that must be shown for the root to have it. */
const PARTS = {
  'has-screen': 'dialog[open]',
  'has-result': '.result',
  'has-look-round': '.look-round',
  'has-proof': '.verdict [aria-pressed="true"]',
  'has-toast': '.toast',
  'has-crossed-cards': '.cards.crossed',
  'has-left-tools': '.tools.left',
  'has-gear': '.gear',
  'has-many-actions': '.story .action:nth-child(7)',
  'has-players': '.players',
  'has-offer': '.quick-offer',
  'has-team': '.result.with-team',
  'has-turn': '.turn',
  'has-room-panel': '.room-panel',
};

/** Lets the styles of one part depend on what else is shown, in browsers without `:has()` too. */
export function syncShownClasses(root: HTMLElement): void {
  new MutationObserver(() => {
    const before = root.className;
    for (const [name, part] of Object.entries(PARTS))
      root.classList.toggle(name, root.querySelector(part) !== null);
    if (root.className !== before) measureInsets();
  }).observe(root, { childList: true, subtree: true, attributeFilter: ['class', 'open', 'aria-pressed'] });
}

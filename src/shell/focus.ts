import type { Screens } from './screens';

/**
 * Keeps a keyboard player's place. Focus returns to the button that opened a screen, though the screen
 * beneath is drawn anew, and goes to the field when the control that had it is taken away.
 */
export function keepFocusInPlay(field: HTMLElement, screens: Screens): void {
  /** Only a control that was reached by keys: a finger or a mouse needs no cursor on the field. */
  let last: Element | null = null;
  /** For each open screen, the words on the button that opened it. */
  let openers: (string | undefined)[] = [];
  /** The same for screens that were left, and last the button that had the focus, in case they are reopened. */
  const places = new WeakMap<object, typeof openers>();
  let shown = screens.opened.peek();
  let opener: string | undefined;
  let hasClosed = false;

  const note = ({ type }: Event) => {
    last = type === 'pointerdown' ? null : document.activeElement;
  };
  for (const name of ['keydown', 'keyup', 'pointerdown']) addEventListener(name, note, true);

  screens.opened.subscribe((opened) => {
    const { length } = opened;
    const place = places.get(opened);
    places.set(shown, [...openers, last?.textContent]);
    shown = opened;
    if (place) openers = [...place];
    hasClosed = length === 0;
    if (length > openers.length) openers.push(last?.textContent);
    else opener = openers.splice(length)[0];
  });

  new MutationObserver(() => {
    if (opener) {
      const buttons = [...document.querySelectorAll<HTMLElement>('dialog[open] button')];
      buttons.find(({ textContent }) => textContent === opener)?.focus();
      opener = undefined;
    }
    // Back in the game, Enter must dig, and not press the HUD's button again.
    if (hasClosed && last && document.activeElement?.closest('.top, .tools'))
      field.focus({ preventScroll: true });
    hasClosed = false;
    if (!last || (last.isConnected && !last.matches(':disabled'))) return;
    const { activeElement } = document;
    if (activeElement === document.body || activeElement === last) {
      (document.querySelector<HTMLElement>('dialog[open] .screen-body') ?? field).focus({
        preventScroll: true,
      });
    }
    last = document.activeElement;
  }).observe(document.getElementById('ui') as HTMLElement, {
    childList: true,
    subtree: true,
    attributeFilter: ['disabled'],
  });
}
